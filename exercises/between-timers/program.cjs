for (const name of ['a', 'b']) {
  setTimeout(() => {
    Promise.resolve().then(() => console.log(name, 'promise'));
    process.nextTick(() => console.log(name, 'tick'));
    console.log(name, 'timer');
  }, 5);
}
