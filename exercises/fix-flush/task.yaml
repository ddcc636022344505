version: 1
cases:
  - name: an item that is added at any moment is sent
    input: { first: $a, others: [$b] }
    expect: [the first flush is fulfilled, 'every item is sent once, in order']
  - name: a flush with nothing new still waits for the send in flight
    input: { first: $a, others: [null] }
    expect: [the first flush is fulfilled, 'every item is sent once, in order']
  - name: items that gather during a send go together
    input: { first: $a, others: [$b, $c] }
    expect: [the first flush is fulfilled, 'every item is sent once, in order']
  - name: a failed batch goes first in the next
    input: { first: $a, others: [$b], last: $c, failures: 1 }
    expect: [the first flush is rejected, 'every item is sent once, in order']
