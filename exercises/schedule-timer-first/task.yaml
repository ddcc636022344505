version: 1
goal:
  - query failed
