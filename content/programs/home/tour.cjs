setTimeout(function onTimer() {
  console.log('timer');
  setTimeout(() => console.log('next timer'));
  setImmediate(() => console.log('immediate'));
}, 50);

Promise.resolve().then(() => console.log('promise'));
process.nextTick(() => console.log('tick'));

console.log('main script');
