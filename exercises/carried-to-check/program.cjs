setImmediate(() => console.log('a')).unref();

setImmediate(() => {
  console.log('b');
  setImmediate(() => console.log('c')).unref();
});
