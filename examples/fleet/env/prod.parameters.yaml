parameters:
  tier: prod
  workers: 8
