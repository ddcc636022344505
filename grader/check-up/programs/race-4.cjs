setImmediate(() => {
  setTimeout(() => console.log('pea'), 0);
  setImmediate(() => console.log('oak'));
});
