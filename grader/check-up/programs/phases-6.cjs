setTimeout(() => {
  setImmediate(() => console.log('yak'));
  setTimeout(() => console.log('cup'));
}, 0);
