let ready = false;
setTimeout(() => {
  ready = true;
  console.log('the answer arrives');
}, 130);

const poller = setInterval(() => {
  console.log(ready ? 'check: there it is' : 'check: not yet');
  if (ready) clearInterval(poller);
}, 100);
