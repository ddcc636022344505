Promise.resolve()
  .then(() => process.nextTick(() => console.log('rye')))
  .then(() => console.log('nut'));
console.log('lid');
