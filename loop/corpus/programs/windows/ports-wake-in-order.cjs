// The port that was opened last is woken first.
const channels = ['opened first', 'opened last'].map((name) => {
  const { port1, port2 } = new MessageChannel();
  port1.once('message', () => console.log(name));
  return port2;
});
for (const port of channels.reverse()) port.postMessage(0);
