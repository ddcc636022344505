setTimeout(() => {
  setTimeout(() => console.log('wax'), 0);
  setImmediate(() => console.log('zip'));
}, 10);
