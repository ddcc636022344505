// A port is closed while a wake-up for it is on its way.
const { port1, port2 } = new MessageChannel();
setImmediate(() => {
  port2.postMessage(0);
  port1.close(() => console.log('closed'));
  setImmediate(() => console.log('next immediate'));
});
