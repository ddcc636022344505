const ruler = (jobs) => {
  let chain = Promise.resolve();
  for (let i = 1; i <= jobs; i++) chain = chain.then(() => console.log('job', i));
};
const fs = require('fs/promises');
(async () => {
  const file = await fs.open('handle.txt', 'w+');
  file.on('close', () => console.log('close event'));
  console.log(await file.write('hello'));
  console.log(await file.read(Buffer.alloc(3), 0, 3, 1));
  file.stat().then((stats) => console.log('size', stats.size));
  await file.close();
  console.log('closed', file.fd);
  file.stat().catch((e) => console.log(e.code, e.message, e.syscall));
  file.close().then(() => console.log('closed again'));
  fs.readFile('handle.txt', { signal: AbortSignal.abort() }).catch((e) => console.log(e.name));
  fs.writeFile('handle.txt', 1).catch((e) => console.log(e.code));
  fs.stat().catch((e) => console.log('stat', e.code));
  ruler(5);
  await fs.unlink('handle.txt');
  const controller = new AbortController();
  const read = fs.readFile(__filename, { signal: controller.signal });
  controller.abort();
  await read.catch((e) => console.log(e.code));
})();
