const step = () => new Promise(setImmediate);

async function copy(name, steps) {
  for (let i = 0; i < steps; i++) await step();
  if (name === 'a') throw new Error('a failed');
  console.log('copied', name);
}

async function main() {
  try {
    await Promise.all([copy('a', 1), copy('b', 2)]);
  } catch (error) {
    console.log(error.message);
  } finally {
    console.log('folder removed');
  }
}
main();
