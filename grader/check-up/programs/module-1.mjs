process.nextTick(() => console.log('pin'));
Promise.resolve().then(() => console.log('lid'));
console.log('kit');
