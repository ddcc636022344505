const ready = Promise.resolve();

async function returnsPromise() {
  return ready;
}
async function awaitsPromise() {
  return await ready;
}
async function returnsValue() {
  return 1;
}

returnsPromise().then(() => console.log('promise'));
awaitsPromise().then(() => console.log('await'));
returnsValue().then(() => console.log('value'));
