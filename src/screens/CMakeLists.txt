chimp_module(screens USES play edit)
