version: 1
goal:
  - write after close
