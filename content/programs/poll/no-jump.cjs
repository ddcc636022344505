setImmediate(() => {
  setImmediate(() => console.log('check')).unref();
  setTimeout(() => console.log('timers'), 100);
});
