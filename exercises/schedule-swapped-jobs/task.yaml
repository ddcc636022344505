version: 1
goal:
  - body, header
