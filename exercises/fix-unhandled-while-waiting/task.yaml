version: 1
cases:
  - name: both requests succeed
    input: { user: $a, orders: $b }
    expect: ['user $a, orders $b', 'requests in flight together: 2']
  - name: the orders fail
    input: { user: $a, error: $e }
    expect: ['error: $e', 'requests in flight together: 2']
  - name: the user fails
    input: { orders: $b, error: $e }
    expect: ['error: $e', 'requests in flight together: 2']
  - name: both fail
    input: { error: $e }
    expect: ['error: $e', 'requests in flight together: 2']
