version: 1
cases:
  - name: success waits for every save
    input: { records: [$a, $b, $c], failing: [] }
    expect: [called back with 3 saved, 'saves in flight together: 3']
  - name: one failure gives one error, and no success
    input: { records: [$a, $b, $c], failing: [$b] }
    expect: [called back with an error from save, 'saves in flight together: 3']
  - name: two failures give one error
    input: { records: [$a, $b], failing: [$a, $b] }
    expect: [called back with an error from save, 'saves in flight together: 2']
