async function worker(name) {
  for (let turn = 1; turn <= 2; turn++) {
    console.log(name, turn);
    await null;
  }
}

worker('a');
worker('b');
console.log('both started');
