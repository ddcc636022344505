const { EventEmitter } = require('node:events');

const bus = new EventEmitter();
bus.on('data', () => console.log('yak'));
bus.emit('data');
bus.on('data', () => console.log('pea'));
bus.emit('end');
bus.on('end', () => console.log('lid'));
console.log('fox');
