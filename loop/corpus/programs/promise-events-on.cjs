const ruler = (jobs) => {
  let chain = Promise.resolve();
  for (let i = 1; i <= jobs; i++) chain = chain.then(() => console.log('job', i));
};
const ticks = (count, i = 1) => process.nextTick(() => {
  console.log('tick', i);
  if (i < count) ticks(count, i + 1);
});
const { EventEmitter, on, once, errorMonitor } = require('events');
const emitter = new EventEmitter({ captureRejections: true });
emitter.on(errorMonitor, (e) => console.log('monitor', e.message));
(async () => {
  try { for await (const [n] of on(emitter, 'n')) console.log('n', n); } catch (e) { console.log('caught', e.message); }
})();
once(emitter, 'n').then((args) => console.log('once', args));
once(emitter, 'never', { signal: AbortSignal.abort() }).catch((e) => console.log(e.name, e.code, e.message));
emitter.on('bad', async () => { throw new Error('rejected'); });
emitter.emit('n', 1);
emitter.emit('n', 2);
emitter.emit('bad');
ruler(5); ticks(1);
