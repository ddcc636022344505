require('assert').deepStrictEqual(['a', 'b', 'c'], ['b', 'c', 'd']);
