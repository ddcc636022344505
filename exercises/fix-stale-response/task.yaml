version: 1
cases:
  - name: the last of three queries wins
    input: [$a, $b, $c]
    expect:
      - searching for $a
      - searching for $b
      - searching for $c
      - in the end the page shows $c (search 3)
  - name: a query that is typed again is a new query
    input: [$a, $b, $a]
    expect:
      - searching for $a
      - searching for $b
      - searching for $a
      - in the end the page shows $a (search 3)
