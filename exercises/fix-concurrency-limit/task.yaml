version: 1
cases:
  - name: four items share two slots
    input: { limit: 2, table: [[$a, $w], [$b, $x], [$c, $y], [$d, $z]] }
    expect: ['4 started; results: ["$w","$x","$y","$z"]']
  - name: one slot works through the items in turn
    input: { limit: 1, table: [[$a, $x], [$b, $y]] }
    expect: ['2 started; results: ["$x","$y"]']
  - name: the limit may exceed the number of items
    input: { limit: 5, table: [[$a, $x], [$b, $y], [$c, $z]] }
    expect: ['3 started; results: ["$x","$y","$z"]']
  - name: no items give no results
    input: { limit: 2, table: [] }
    expect: ['0 started; results: []']
