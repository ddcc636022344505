version: 1
cases:
  - name: adds up three sizes
    input: { scale: $seed, sizes: [[$a, 1], [$b, 20], [$c, 300]] }
    expect: [resolved with the sum, 'lookups in flight together: 3']
  - name: no names add up to 0
    input: { scale: $seed, sizes: [] }
    expect: [resolved with the sum, 'lookups in flight together: 0']
  - name: a failed lookup rejects the total
    input: { scale: $seed, sizes: [[$a, 1], [$b, null]] }
    expect: ['rejected: no $b']
