let count = 0;

function addMany() {
  for (let i = 0; i < 100_000; i++) count += 1;
}

setTimeout(addMany, 0);
setTimeout(addMany, 0);
process.on('exit', () => console.log(count));
