chimp_module(edit USES play)
