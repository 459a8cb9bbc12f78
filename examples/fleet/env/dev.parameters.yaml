parameters:
  tier: dev
  workers: 2
