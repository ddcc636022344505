// beforeExit listeners that give the loop more work, and what still runs after exit.
let rounds = 0;
process.on('beforeExit', (code) => {
  console.log('beforeExit', code);
  process.nextTick(() => console.log('tick'));
  if (++rounds === 1) setTimeout(() => { process.exitCode = 4; }, 1);
  if (rounds === 2) setImmediate(() => console.log('immediate'));
});
process.on('exit', (code) => {
  console.log('exit', code);
  process.nextTick(() => console.log('tick after exit'));
  Promise.resolve().then(() => console.log('promise after exit'));
  setTimeout(() => console.log('timer after exit'));
});
