const { setImmediate: nextTurn } = require('node:timers/promises');

async function crunch(name) {
  for (const chunk of [1, 2]) {
    console.log(name, chunk);
    await nextTurn();
  }
}

crunch('a');
setImmediate(() => console.log('request served'));
crunch('b');
