chimp_module(rules)
