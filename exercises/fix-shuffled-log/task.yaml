version: 1
cases:
  - name: two lines land in order
    input: [$a, $b]
    files: { app.log: '' }
    expect: ['the file holds: $a, $b']
  - name: three lines follow what the file already held
    input: [$a, $b, $c]
    files: { app.log: "$z\n" }
    expect: ['the file holds: $z, $a, $b, $c']
