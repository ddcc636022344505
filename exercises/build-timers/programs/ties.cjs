setTimeout(() => console.log('a: 1 ms'), 1);
for (const name of ['b', 'c', 'd', 'e', 'f']) setTimeout(() => console.log(`${name}: 0 ms`), 0);
