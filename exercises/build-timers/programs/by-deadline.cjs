setTimeout(() => console.log('200 ms'), 200);
setTimeout(() => console.log('0 ms'), 0);
setTimeout(() => console.log('100 ms'), 100);
console.log('main');
