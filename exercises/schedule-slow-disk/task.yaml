version: 1
goal:
  - server starts with no settings
