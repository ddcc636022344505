const { port1 } = new MessageChannel();
const bytes = new ArrayBuffer(1024);

port1.postMessage(bytes);
console.log('after a copy:', bytes.byteLength);

port1.postMessage(bytes, [bytes]);
console.log('after a transfer:', bytes.byteLength);
