const { EventEmitter } = require('node:events');

const door = new EventEmitter();
new Promise(() => console.log('bee'));
door.emit('knock');
door.on('knock', () => console.log('jam'));
console.log('nut');
setImmediate(() => {
  setImmediate(() => console.log('cod'));
  setTimeout(() => console.log('oak'));
});
