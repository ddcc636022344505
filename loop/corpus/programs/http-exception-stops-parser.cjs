// A process that survives an exception in an HTTP callback hears no more of that message.
const http = require('http');
process.on('uncaughtException', (error) => console.log('uncaught', error.message));

function exchange(thrower, inPieces, next) {
  const at = (place) => {
    console.log(place);
    if (place === thrower) throw new Error(place);
  };
  const server = http.createServer((request, response) => {
    request.on('data', () => at('request data')).once('data', () => process.nextTick(at, 'tick after data'));
    request.on('end', () => console.log('request end'));
    setImmediate(() => {
      response.write('a');
      setImmediate(() => setImmediate(() => setImmediate(() => response.end('b'))));
    });
    at('handler');
  });
  server.on('clientError', (error, socket) => {
    console.log('clientError', error.code, error.message);
    socket.destroy();
  });
  server.listen(0, '127.0.0.1', () => {
    console.log('---', thrower, inPieces);
    const options = { host: '127.0.0.1', port: server.address().port, method: 'POST', agent: false };
    const call = http.request(options, (reply) => {
      reply.on('error', (error) => console.log('reply', error.code)).on('end', () => console.log('reply end')).resume();
      if (inPieces) call.end('y');
      at('response');
    });
    call.on('error', (error) => console.log('call', error.code));
    call.on('close', () => server.close(next));
    call[inPieces ? 'write' : 'end']('x');
  });
}

const cases = [['handler', false], ['handler', true], ['tick after data', false], ['tick after data', true], ['response', false]];
const next = () => cases.length > 0 && exchange(...cases.shift(), next);
next();
