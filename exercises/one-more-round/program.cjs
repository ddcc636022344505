let rounds = 0;

process.on('beforeExit', () => {
  console.log('beforeExit');
  if (++rounds === 1) setImmediate(() => console.log('encore'));
});
process.on('exit', () => {
  console.log('exit');
  setImmediate(() => console.log('too late'));
});
console.log('script');
