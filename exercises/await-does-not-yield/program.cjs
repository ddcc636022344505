setImmediate(() => console.log('request served'));

async function crunch() {
  for (const chunk of [1, 2, 3]) {
    console.log('chunk', chunk);
    await Promise.resolve();
  }
}

crunch();
