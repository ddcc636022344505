const { Readable } = require('stream');
const source = new Readable({ read() {} }).destroy();
source.on('pause', () => console.log('pause'));
source.pause();
console.log(source.isPaused());
