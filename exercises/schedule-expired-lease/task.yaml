version: 1
goal:
  - c takes the lock from b
