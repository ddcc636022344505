async function load() {
  await Promise.resolve();
  console.log('oak');
}

setImmediate(() => console.log('pin'));
Promise.resolve()
  .then(() => {
    process.nextTick(() => console.log('dew'));
    return Promise.resolve();
  })
  .then(() => console.log('cod'));
load();
Promise.resolve().then(() => console.log('bay')).then(() => console.log('wax')).then(() => console.log('yak'));
process.nextTick(() => console.log('rug'));
