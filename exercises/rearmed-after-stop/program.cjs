let timer;
let rounds = 0;

async function poll() {
  console.log('round', ++rounds);
  await new Promise(setImmediate); // asks for work
  if (rounds < 3) timer = setTimeout(poll, 10);
}

function stop() {
  clearTimeout(timer);
  console.log('stopped');
}

poll();
stop();
