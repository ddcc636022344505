Promise.resolve()
  .then(() => {
    process.nextTick(() => console.log('tick'));
    console.log('promise 1');
  })
  .then(() => console.log('promise 2'));
