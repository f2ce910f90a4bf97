chimp_module(deal USES rules solve sort)
