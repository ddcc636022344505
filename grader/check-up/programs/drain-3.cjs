for (const word of ['pea', 'bay']) {
  setImmediate(() => {
    console.log(word);
    queueMicrotask(() => console.log('elk'));
  });
}
