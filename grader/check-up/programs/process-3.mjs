process.nextTick(() => console.log('fox'));
Promise.resolve().then(() => console.log('lid'));
process.on('exit', () => console.log('cup'));
process.on('uncaughtException', (error) => console.log(error.message));

function fail() {
  throw new Error('wax');
}
async function main() {
  const first = Promise.reject(new Error('pea'));
  new Promise(() => setTimeout(fail, 50)).catch(() => console.log('gem'));
  setTimeout(() => first.catch(() => console.log('oak')), 150);
  setTimeout(() => console.log('dew'), 700).unref();
  await new Promise(() => {});
}
main();
