const timeout = new Promise((resolve) => setTimeout(resolve, 10, 'timed out'));

async function work() {
  await null;
  const until = Date.now() + 50;
  while (Date.now() < until);
  return 'finished';
}

Promise.race([timeout, work()]).then(console.log);
timeout.then(() => console.log('timer fired'));
