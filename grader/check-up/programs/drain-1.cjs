setImmediate(() => {
  console.log('bay');
  Promise.resolve().then(() => console.log('kit'));
});
setImmediate(() => console.log('dew'));
