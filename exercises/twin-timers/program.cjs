setTimeout(() => {
  console.log('first timer');
  setImmediate(() => console.log('immediate'));
}, 20);

setTimeout(() => console.log('second timer'), 20);
