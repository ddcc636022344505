let ready = false;
setTimeout(() => {
  ready = true;
  console.log('ready');
}, 250);

const poller = setInterval(() => {
  console.log(ready ? 'yes' : 'no');
  if (ready) clearInterval(poller);
}, 100);
