setImmediate(() => console.log('immediate'));
process.nextTick(() => console.log('tick'));

await null;
console.log('after null');

await new Promise(setImmediate);
console.log('after immediate');
