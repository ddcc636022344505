const ticks = (count, i = 1) => process.nextTick(() => {
  console.log('tick', i);
  if (i < count) ticks(count, i + 1);
});
const { pipeline, Readable, Transform, Writable } = require('stream');
const watch = (name, stream) => { for (const event of ['end', 'finish', 'close', 'drain', 'pause', 'resume']) stream.on(event, () => console.log(name, event)); return stream; };
pipeline(
  watch('source', Readable.from(['a', 'b', 'c'])),
  watch('upper', new Transform({ transform(chunk, _, done) { done(null, String(chunk).toUpperCase()); }, flush(done) { done(null, '!'); } })),
  async function* (chunks) { for await (const chunk of chunks) yield `<${chunk}>`; },
  watch('sink', new Writable({ highWaterMark: 1, write(chunk, _, done) { console.log('write', String(chunk)); setImmediate(done); } })),
  (error) => console.log('pipeline', error),
);
ticks(6);
