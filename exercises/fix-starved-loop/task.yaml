version: 1
cases:
  - name: the loop turns during a long list
    input: { count: 32, word: $a }
    expect: ['every item is worked on once, in order', the loop keeps turning]
  - name: a short list works too
    input: { count: 3, word: $a }
    expect: ['every item is worked on once, in order', the loop keeps turning]
