// The page that the real client opens in its hidden frame. It speaks the client's protocol, and
// passes each request on to the stand-in's server.
import { Comlink } from './comlink.js';

const post = (name, args) => fetch(`/${name}`, { method: 'POST', body: JSON.stringify(args) });

async function call(name, ...args) {
  const response = await post(name, args);
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

async function run({ command, args, env }, _stdout, _stderr, output) {
  const id = await call('spawn', [command, ...args], env);
  const onExit = (async () => {
    for await (const chunk of (await post('output', [id])).body) await output?.(chunk);
    await output?.(null);
    return call('exit', id);
  })();
  let written = Promise.resolve();
  return Comlink.proxy({
    onExit,
    write(text) {
      written = written.then(() => call('write', id, text));
    },
    kill: () => call('kill', id),
    resize() {},
  });
}

const forward = (name) => [name, (...args) => call(name, ...args)];
const fs = Object.fromEntries(['readFile', 'writeFile', 'mkdir', 'rm'].map(forward));

async function build() {
  await call('boot', Object.fromEntries(new URLSearchParams(location.search)));
  return Comlink.proxy({
    fs: () => Comlink.proxy(fs),
    previewScript: () => '',
    runtimeInfo: () => ({ path: '', cwd: '/home/looplab' }),
    loadFiles: (bytes) => call('mount', JSON.parse(new TextDecoder().decode(bytes))),
    run,
  });
}

const { port1, port2 } = new MessageChannel();
Comlink.expose({ build }, port1);
parent.postMessage({ type: 'init' }, '*', [port2]);
