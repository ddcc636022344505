async function start() {
  await null;
  console.log('sky');
}

start();
process.nextTick(() => console.log('nut'));
setImmediate(() => console.log('bay'));
