const ticks = (count, i = 1) => process.nextTick(() => {
  console.log('tick', i);
  if (i < count) ticks(count, i + 1);
});
const { Readable } = require('stream');
Readable.from([1, 2, 3]).map(async (n) => n * 2).filter((n) => n > 2).toArray().then((all) => { console.log(all); });
ticks(3); setImmediate(() => console.log('immediate'));
