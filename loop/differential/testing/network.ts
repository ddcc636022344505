/**
 * Scenes of one client and its server on loopback. Each ends by itself: the server stops listening
 * once it is reached, and one side always hangs up. No port is logged, nor a message that has one.
 */
import fc from 'fast-check';
import { type Code, code, pick, SOON, sometimes, watching, weighted } from './templates.ts';

const LISTEN =
  "server.listen(0, '127.0.0.1', () => { const { port } = server.address()« as { port: number }»;";

const failures = (emitter: string): string =>
  `${emitter}.on('error', (error) => log(§, error.code));`;

function socketSide(socket: string, hook: Code, hangsUp: boolean): Code {
  const own = (text: Code): Code => text.map((source) => source.replaceAll('SOCKET', socket));
  const write = code`SOCKET.write('ab'${sometimes(2, code`, (error) => { log(§, error?.code); ${hook} }`)});`;
  const read = fc.oneof(
    weighted(4, code`SOCKET.on('data', (chunk«: Buffer») => { log(§, String(chunk)); ${hook} });`),
    weighted(
      2,
      pick('SOCKET.resume();'),
      code`SOCKET.once('data', () => { ${write} });`,
      code`(async () => { for await (const chunk of SOCKET) log(§, String(chunk)); log(§); })().catch((error) => log(§, error.code));`,
    ),
  );
  const hangUp = fc.oneof(
    weighted(4, pick('SOCKET.end();', "SOCKET.end('z');"), code`SOCKET.end(() => { ${hook} });`),
    weighted(1, pick('SOCKET.destroy();', 'SOCKET.destroySoon();')),
  );
  const leave = code`${SOON}(() => { ${hangUp} });`;
  const events = watching('SOCKET', 'ready', 'end', 'finish', 'close');
  return own(
    code`${pick(failures('SOCKET'))} ${events}\n${read}\n${sometimes(2, write)}\n${hangsUp ? leave : sometimes(4, leave)}`,
  );
}

export function socketScenes(hook: Code): Code {
  const scene = (serverHangsUp: boolean): Code => {
    const client = socketSide('client', hook, !serverHangsUp);
    // A client that is destroyed before it has connected would leave the server waiting.
    return code`{ const server = net.createServer((socket) => { server.close(${sometimes(2, pick('() => log(§)'))}); ${hook}\n${socketSide('socket', hook, serverHangsUp)} });
${pick(LISTEN)} ${hook}
const client = net.connect(port, '127.0.0.1', () => { ${hook}\n${client} }); ${sometimes(4, pick("client.write('early');"))} }); }`;
  };
  return fc.oneof(scene(true), scene(false));
}

function bodyReaders(message: string, hook: Code): Code {
  return fc
    .oneof(
      code`MESSAGE.on('data', (chunk) => { log(§, String(chunk)); ${hook} });`,
      pick('MESSAGE.resume();'),
      pick(
        '(async () => { for await (const chunk of MESSAGE) log(§, String(chunk)); log(§); })().catch((error) => log(§, error.code));',
      ),
    )
    .map((source) => source.replaceAll('MESSAGE', message));
}

export function httpScenes(hook: Code): Code {
  const answer = fc.oneof(
    weighted(
      6,
      code`response.end(${pick('', "'ok'", "'ok', () => log(§)")});`,
      code`response.writeHead(${pick('200', '404', '204')}).end('ok');`,
      code`response.write('a', () => log(§)); ${SOON}(() => response.end('b'));`,
    ),
    weighted(
      1,
      pick('response.destroy();', "response.write('a'); setImmediate(() => response.destroy());"),
    ),
  );
  const handler = fc.oneof(
    weighted(2, code`${sometimes(2, bodyReaders('request', hook))} ${SOON}(() => { ${answer} });`),
    weighted(1, code`${bodyReaders('request', hook)} request.on('end', () => { ${answer} });`),
    weighted(1, pick('request.pipe(response);')),
  );
  const send = fc.oneof(
    weighted(2, pick("'GET' }, onResponse); call.end();")),
    weighted(1, pick("'POST' }, onResponse); call.end('body', () => log(§));")),
    weighted(1, code`'POST' }, onResponse); call.write('x'); ${SOON}(() => call.end('y'));`),
  );
  // A connection that is kept alive is closed from the client's side, once its call is over.
  const agent = fc.oneof(
    pick('const agent = new http.Agent();'),
    pick('const agent = new http.Agent({ keepAlive: true });'),
  );
  return code`{ const server = http.createServer((request, response) => { log(§, request.method); ${hook}
${watching('request', 'end', 'close')} ${watching('response', 'finish', 'close')}
${handler} });
${pick(LISTEN)} ${agent}
const onResponse = (reply) => { log(§, reply.statusCode); ${hook} ${pick(failures('reply'))} ${watching('reply', 'end', 'close')}
${bodyReaders('reply', hook)} };
const call = http.request({ host: '127.0.0.1', port, agent, method: ${send}
${pick(failures('call'))} ${watching('call', 'socket', 'finish', 'close')}
call.on('close', () => setImmediate(() => { agent.destroy(); server.close(${sometimes(2, pick('() => log(§)'))}); })); }); }`;
}
