// Switch to Node 10, and the promises wait for both immediates.
for (const name of ['first', 'second']) {
  setImmediate(() => {
    console.log(name, 'immediate');
    Promise.resolve().then(() => console.log(name, 'promise'));
  });
}
