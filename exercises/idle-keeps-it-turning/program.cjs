setImmediate(() => {
  console.log('first');
  setImmediate(() => {
    console.log('second');
    setImmediate(() => console.log('third')).unref();
  }).unref();
});
setTimeout(() => console.log('timer'), 100);
