let connected = false;

setImmediate(() => {
  connected = true;
  console.log('connected');
});

setTimeout(() => {
  console.log(connected ? 'query sent' : 'query failed');
}, 0);
