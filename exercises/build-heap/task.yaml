version: 1
cases:
  - name: the earliest item comes out first
    input: { steps: [30, 10, 20, peek, pop, pop, pop] }
    expect: ['peek: 10', 'pop: 10', 'pop: 20', 'pop: 30']
  - name: an empty heap gives undefined, and can be used again
    input: { steps: [peek, pop, 5, pop, pop, 7, peek] }
    expect: ['peek: nothing', 'pop: nothing', 'pop: 5', 'pop: nothing', 'peek: 7']
  - name: equal deadlines all come out
    input: { seed: $seed, pushes: 60, range: 5 }
    expect: ['wrong items popped: 0', few comparisons]
  - name: a thousand random timers take few comparisons
    input: { seed: $seed, pushes: 1000, range: 100000 }
    expect: ['wrong items popped: 0', few comparisons]
