const emitter = new (require('events'))();
emitter.on('ready', () => console.log(emitter)).on('ready', function second() {});
emitter.emit('ready');
console.log(emitter);
