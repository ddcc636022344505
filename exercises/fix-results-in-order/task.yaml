version: 1
cases:
  - name: three values come back in the order of their keys
    input: [[$a, $x], [$b, $y], [$c, $z]]
    expect: ['values: ["$x","$y","$z"]', 'fetches in flight together: 3']
  - name: a value of 0 counts as an answer
    input: [[$a, 0], [$b, $y]]
    expect: ['values: [0,"$y"]', 'fetches in flight together: 2']
  - name: an empty list still calls back
    input: []
    expect: ['values: []', 'fetches in flight together: 0']
