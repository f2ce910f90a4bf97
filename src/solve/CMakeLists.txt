chimp_module(solve USES rules)
