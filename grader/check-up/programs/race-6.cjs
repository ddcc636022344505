Promise.resolve().then(() => {
  setImmediate(() => console.log('ink'));
  setTimeout(() => console.log('hen'));
});
