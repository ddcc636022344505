setTimeout(() => {
  console.log('first');
  clearTimeout(second);
}, 10);
const second = setTimeout(() => console.log('second'), 10);
setTimeout(() => console.log('third'), 10);
