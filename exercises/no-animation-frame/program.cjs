console.log('start');
Promise.resolve().then(() => console.log('promise'));
setTimeout(() => console.log('timeout'), 0);
requestAnimationFrame(() => console.log('frame'));
console.log('end');
