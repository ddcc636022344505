const { EventEmitter } = require('node:events');

const bus = new EventEmitter();
bus.emit('ready');
bus.on('ready', () => console.log('rye'));
new Promise(() => console.log('ash'));
console.log('tea');
setTimeout(() => console.log('vat'), 0);
setImmediate(() => console.log('oak'));
