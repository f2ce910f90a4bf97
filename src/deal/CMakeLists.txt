chimp_module(deal USES rules)
