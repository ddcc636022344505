const { EventEmitter } = require('node:events');

const chat = new EventEmitter();
chat.emit('message', 'zip');
chat.on('message', (text) => console.log(text));
chat.emit('message', 'ink');
console.log('oak');
