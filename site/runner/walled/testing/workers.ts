import { runWalled } from '../run-walled.ts';

// Evaluates the code that it is sent, waits for it, and answers on the port that came with it.
const SCRIPT = `onmessage = async ({ data, ports }) => ports[0].postMessage({ output: await eval(data) });`;

Object.assign(globalThis, {
  runWalled,
  walled: (code) => runWalled(SCRIPT, code),
  hurried: (code) => runWalled(SCRIPT, code, { timeLimitMs: 500 }),
  plain: (code) =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => resolve(data.output);
      new Worker(URL.createObjectURL(new Blob([SCRIPT]))).postMessage(code, [port2]);
    }),
});
