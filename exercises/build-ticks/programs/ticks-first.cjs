setTimeout(() => console.log('timer'), 0);
process.nextTick(() => console.log('tick 1'));
process.nextTick(() => console.log('tick 2'));
console.log('main');
