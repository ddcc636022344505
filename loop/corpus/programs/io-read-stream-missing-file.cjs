const ticks = (count, i = 1) => process.nextTick(() => {
  console.log('tick', i);
  if (i < count) ticks(count, i + 1);
});
const fs = require('fs');
const input = fs.createReadStream('missing.txt');
for (const name of ['open', 'data', 'end', 'close']) input.on(name, () => console.log(name));
input.on('error', (e) => { console.log('error', e.code); ticks(2); });
