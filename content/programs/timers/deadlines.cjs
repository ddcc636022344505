setTimeout(() => console.log('150 from the start'), 150);
setTimeout(() => {
  setTimeout(() => console.log('100, started at 100'), 100);
}, 100);
