version: 1
cases:
  - name: two deposits to one account both count
    input: { opening: $seed, deposits: [[$a, 1], [$a, 20]] }
    expect: ['deposits: fulfilled, fulfilled', $a gained 21, 'accounts served together: 1']
  - name: a third deposit counts, whenever it arrives
    input: { opening: $seed, deposits: [[$a, 1], [$a, 20], [$a, 300, later]] }
    expect: ['deposits: fulfilled, fulfilled, fulfilled', $a gained 321, 'accounts served together: 1']
  - name: different accounts do not wait for each other
    input: { opening: $seed, deposits: [[$a, 1], [$b, 20]] }
    expect: ['deposits: fulfilled, fulfilled', $a gained 1, $b gained 20, 'accounts served together: 2']
  - name: a failed deposit does not harm the next
    input: { opening: $seed, failures: 1, deposits: [[$a, 1], [$a, 20]] }
    expect: ['deposits: rejected, fulfilled', $a gained 20, 'accounts served together: 1']
