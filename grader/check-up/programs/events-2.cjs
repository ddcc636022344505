const { EventEmitter } = require('node:events');

class Job extends EventEmitter {
  constructor() {
    super();
    this.emit('start');
  }
}

new Job().on('start', () => console.log('wax'));
console.log('yak');
