version: 1
goal:
  - overbooked
