version: 1
cases:
  - name: the process ends once the work has resolved
    input: { ms: 60000, value: $a }
    expect: ['resolved: $a']
  - name: the process ends once the work has rejected
    input: { ms: 60000, error: $a }
    expect: ['rejected: $a']
  - name: the timeout fires with nothing else alive
    input: { ms: 500 }
    expect: ['rejected: timed out']
  - name: the timeout fires on time
    input: { ms: 200, timed: true }
    expect: [just before the limit, 'rejected: timed out', just after the limit]
