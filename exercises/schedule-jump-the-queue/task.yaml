version: 1
goal:
  - the work is lost
