let ready = false;
setTimeout(() => {
  ready = true;
  console.log('ready');
}, 10);

const deadline = Date.now() + 50;
while (!ready && Date.now() < deadline);

console.log(ready ? 'saw it' : 'gave up');
