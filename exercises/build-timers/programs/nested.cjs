setTimeout(() => {
  console.log('100');
  setTimeout(() => console.log('100 + 50'), 50);
  setTimeout(() => console.log('100 + 200'), 200);
}, 100);
setTimeout(() => console.log('225'), 225);
