// A message to a later port is delivered in the same poll; one to an earlier port waits a turn.
const { port1, port2 } = new MessageChannel();
for (const [name, port] of Object.entries({ port1, port2 })) {
  port.on('message', (count) => {
    console.log(name, count);
    setImmediate(() => console.log('immediate', count));
    if (count < 4) port.postMessage(count + 1);
    else port.close();
  });
  port.on('close', () => console.log(name, 'close'));
}
port1.postMessage(1);
