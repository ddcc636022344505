version: 1
cases:
  - name: greets by name, however long the lookup takes
    input: { name: $a }
    expect: ['Hello, $a']
  - name: hands on the lookup's error, once
    input: { error: no $a }
    expect: ['error: no $a']
