version: 1
cases:
  - name: a caller who comes at any moment shares the fetch
    input: { table: [[$a, $x]], rounds: [{ now: [$a], soon: [$a] }, { now: [$a] }] }
    expect: ['got $x, $x', got $x, 'fetches: 1, at most 1 together']
  - name: different keys are fetched together
    input: { table: [[$a, $x], [$b, $y]], rounds: [{ now: [$a, $b, $a, $b] }] }
    expect: ['got $x, $y, $x, $y', 'fetches: 2, at most 2 together']
  - name: a failure is shared, and then forgotten
    input: { table: [[$a, $x]], failures: 1, rounds: [{ now: [$a, $a] }, { now: [$a] }] }
    expect: ['got unavailable, unavailable', got $x, 'fetches: 2, at most 1 together']
