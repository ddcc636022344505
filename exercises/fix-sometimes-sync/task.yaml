version: 1
cases:
  - name: a known key calls back after get has returned
    input: { table: [[$a, $x]], keys: [$a, $a] }
    expect: [get returned, callback with $x, get returned, callback with $x, 'fetches: 1']
  - name: each key keeps its own value
    input: { table: [[$a, $x], [$b, $y]], keys: [$a, $b, $a] }
    expect:
      - get returned
      - callback with $x
      - get returned
      - callback with $y
      - get returned
      - callback with $x
      - 'fetches: 2'
