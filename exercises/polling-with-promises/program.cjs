let ready = false;
setImmediate(() => {
  ready = true;
  console.log('ready');
});

async function poll(name, pause) {
  for (let tries = 1; tries <= 3; tries++) {
    await pause();
    if (ready) return console.log(name, 'saw it on try', tries);
  }
  console.log(name, 'gave up');
}

poll('immediate', () => new Promise(setImmediate));
poll('promise', () => Promise.resolve());
