async function waitForever() {
  await new Promise(() => {});
}

process.on('unhandledRejection', () => console.log('yak'));
process.on('uncaughtException', () => console.log('cup'));
process.on('beforeExit', () => console.log('lid'));
setTimeout(() => console.log('cod'), 600).unref();
waitForever();

const late = Promise.reject(new Error('early'));
setTimeout(() => late.catch(() => console.log('sky')), 50);
new Promise(() => setTimeout(() => JSON.parse('{'), 150)).catch(() => console.log('jam'));
Promise.resolve().then(() => console.log('vat'));
process.nextTick(() => console.log('fig'));
