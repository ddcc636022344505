async function lock() {
  console.log('bay');
  await new Promise(() => {});
}

const reminder = setTimeout(() => console.log('jam'), 400);
reminder.unref();
process.on('beforeExit', () => console.log('pin'));
lock();
