async function save() {
  await Promise.resolve();
  console.log('pin');
}

setImmediate(() => console.log('gem'));
save();
Promise.resolve().then(() => console.log('nut')).then(() => console.log('cod')).then(() => console.log('rug'));
console.log('elk');
