const net = require('node:net');

const CLIENTS = 20;
const waiting = [];
let answered = 0;

const server = net.createServer((socket) => {
  if (waiting.push(socket) < CLIENTS) return;
  console.log('open at once:', waiting.length);
  for (const each of waiting) each.end('hello');
  server.close();
});

server.listen(0, '127.0.0.1', () => {
  for (let i = 0; i < CLIENTS; i++) {
    net.connect(server.address().port, '127.0.0.1').on('data', () => answered++);
  }
});
process.on('exit', () => console.log('answered:', answered));
