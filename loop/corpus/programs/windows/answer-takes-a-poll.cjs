// A message's callback wakes a port whose turn, on Unix, is still to come in this poll.
const { port1, port2 } = new MessageChannel();
port1.once('message', () => {
  setImmediate(() => console.log('immediate'));
  port1.postMessage(0);
});
port2.once('message', () => console.log('answer'));
port2.postMessage(0);
