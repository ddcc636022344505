async function worker() {
  console.log('a0');
  await null;
  console.log('a1');
  await null;
  console.log('a2');
}

Promise.resolve()
  .then(() => console.log('b1'))
  .then(() => console.log('b2'));
worker();
console.log('end');
