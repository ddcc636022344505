setTimeout(() => console.log('1.9'), 1.9);
setTimeout(() => console.log('2 ** 31'), 2 ** 31);
setTimeout(() => console.log('none'));
setTimeout(() => console.log('0'), 0);
setTimeout(() => console.log('20'), 20);
