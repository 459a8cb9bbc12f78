parameters:
  tier: staging
  workers: 4
