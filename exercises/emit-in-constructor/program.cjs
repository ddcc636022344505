const { EventEmitter } = require('node:events');

class Job extends EventEmitter {
  constructor() {
    super();
    this.emit('status', 'created');
    process.nextTick(() => this.emit('status', 'queued'));
  }
}

const job = new Job();
job.on('status', (status) => console.log(status));
job.emit('status', 'running');
console.log('script done');
