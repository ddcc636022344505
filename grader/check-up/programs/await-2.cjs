async function count() {
  for (const word of ['urn', 'owl']) {
    await Promise.resolve();
    console.log(word);
  }
}

setImmediate(() => console.log('yak'));
count();
queueMicrotask(() => console.log('ink'));
