const EventEmitter = require('events');
class Queue extends EventEmitter {}
for (const emitter of [new Queue(), process]) {
  for (let count = 0; count < 12; count++) emitter.on('job', () => {});
}
setTimeout(() => console.log('overflowed'), 2 ** 31);
process.emitWarning('plain');
process.emitWarning('coded', { code: 'OWN1', detail: 'And more.' });
process.emitWarning(new RangeError('an error'));
