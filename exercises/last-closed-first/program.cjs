const net = require('node:net');

const server = net.createServer((socket) => socket.on('error', () => {}).resume());
server.listen(0, '127.0.0.1', () => {
  let connected = 0;
  const clients = ['a', 'b', 'c'].map((name) =>
    net
      .connect(server.address().port, '127.0.0.1', () => {
        if (++connected < 3) return;
        for (const client of clients) client.destroy();
        server.close();
      })
      .on('close', () => console.log(name, 'closed')),
  );
});
