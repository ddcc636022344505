async function inner() {
  return Promise.resolve();
}
async function outer() {
  await Promise.resolve();
  process.nextTick(() => console.log('fox'));
  console.log('pin');
}

setImmediate(() => console.log('dew'));
inner().then(() => console.log('wax'));
outer();
process.nextTick(() => console.log('jam'));
Promise.resolve().then(() => console.log('gem')).then(() => console.log('sky'));
