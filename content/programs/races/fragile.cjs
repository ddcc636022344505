setTimeout(() => console.log('10 ms'), 10);
setTimeout(() => console.log('5 ms'), 5);
