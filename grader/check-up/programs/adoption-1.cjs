Promise.resolve()
  .then(() => Promise.resolve())
  .then(() => console.log('sky'));
Promise.resolve().then(() => console.log('kit')).then(() => console.log('wax'));
