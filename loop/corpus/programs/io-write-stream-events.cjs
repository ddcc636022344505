const ticks = (count, i = 1) => process.nextTick(() => {
  console.log('tick', i);
  if (i < count) ticks(count, i + 1);
});
const fs = require('fs');
const out = fs.createWriteStream('written.txt');
for (const name of ['open', 'ready', 'drain', 'finish', 'close']) out.on(name, () => console.log(name, out.bytesWritten, out.pending));
console.log(out.write('a', (e) => console.log('wrote a', e)));
console.log(out.write('b'.repeat(70000), () => console.log('wrote b')));
out.end('c', (e) => { console.log('ended', e); ticks(2); });
out.on('close', () => { console.log(fs.statSync('written.txt').size); fs.unlinkSync('written.txt'); });
