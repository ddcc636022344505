const ticks = (count, i = 1) => process.nextTick(() => {
  console.log('tick', i);
  if (i < count) ticks(count, i + 1);
});
const { Readable, PassThrough } = require('stream');
process.stdout.write('first\n', () => console.log('written'));
const through = new PassThrough();
Readable.from(['a\n', 'b\n']).pipe(through).pipe(process.stdout);
through.on('end', () => console.log('end'));
ticks(4);
const write = process.stdout.write;
process.stdout.write = (text, ...rest) => write.call(process.stdout, `> ${text}`, ...rest);
console.log('through the stream', process.stdout.isTTY);
process.stdout.write = write;
