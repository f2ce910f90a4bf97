chimp_module(sort)
