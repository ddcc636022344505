version: 1
cases:
  - name: start is heard, before the answer and before done
    input: { name: $a, receipt: $b }
    expect: [sending $a, upload returned, start $a, send has answered, done $b]
