version: 1
goal:
  - audit finds 90 coins
