const { setImmediate: nextTurn } = require('node:timers/promises');

async function crunch(name, pause) {
  setImmediate(() => console.log('  request served'));
  for (const piece of [1, 2]) {
    console.log(name, piece);
    await pause();
  }
}

crunch('await a promise', () => Promise.resolve())
  .then(() => nextTurn())
  .then(() => crunch('await an immediate', nextTurn));
