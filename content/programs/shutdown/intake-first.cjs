const { setTimeout: sleep } = require('node:timers/promises');

const running = [];
let database = 'open';

function accept(name) {
  running.push(sleep(100).then(() => console.log(name, 'finds the database', database)));
}

async function shutDown() {
  await Promise.allSettled(running);
  database = 'closed';
}

accept('a');
shutDown();
setTimeout(accept, 50, 'b');
