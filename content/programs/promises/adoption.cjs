Promise.resolve()
  .then(() => 'a value')
  .then((what) => console.log('returned', what));

Promise.resolve()
  .then(() => Promise.resolve('a promise'))
  .then((what) => console.log('returned', what));

let ruler = Promise.resolve();
for (const n of [1, 2, 3, 4]) ruler = ruler.then(() => console.log(n));
