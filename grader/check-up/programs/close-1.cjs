const net = require('node:net');

const server = net.createServer();
server.on('close', () => console.log('lid'));
setImmediate(() => console.log('dew'));
server.close();
