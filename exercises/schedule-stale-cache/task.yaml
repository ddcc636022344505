version: 1
goal:
  - the database says 12, customers see 10
