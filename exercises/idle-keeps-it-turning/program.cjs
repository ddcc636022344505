setImmediate(() => console.log('first')).unref();

setTimeout(() => {
  console.log('timer');
  setImmediate(() => console.log('second')).unref();
}, 300);
