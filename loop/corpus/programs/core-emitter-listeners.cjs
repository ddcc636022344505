const EventEmitter = require('events');
const { inherits } = require('util');
function Old() { EventEmitter.call(this); }
inherits(Old, EventEmitter);
const emitter = new Old();
emitter.on('newListener', (name) => console.log('adding', name));
emitter.on('removeListener', (name) => console.log('removed', name));
const second = () => console.log('second');
emitter.once('go', function first() { emitter.off('go', second); emitter.on('go', function late() { console.log('late'); }); });
emitter.on('go', second);
emitter.prependListener('go', function early() { console.log('early', this === emitter); });
console.log(emitter.emit('go'), emitter.emit('go'), emitter.emit('other'), emitter.eventNames(), emitter.listeners('go'));
emitter.removeAllListeners();
process.on('warning', (w) => console.log(w.name, w.count));
for (let i = 0; i < 12; i++) emitter.on('many', () => {});
try { emitter.emit('error', 'text'); } catch (e) { console.log(e.code, e.message); }
try { emitter.on('x'); } catch (e) { console.log(String(e)); }
