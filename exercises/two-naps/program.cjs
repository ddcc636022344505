const nap = (ms) => new Promise((wake) => setTimeout(wake, ms));

nap(10)
  .then(() => nap(10))
  .then(() => console.log('two short'));
nap(21).then(() => console.log('one long'));
