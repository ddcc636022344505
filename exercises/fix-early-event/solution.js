const { EventEmitter } = require('node:events');

function upload(name, send) {
  const progress = new EventEmitter();
  process.nextTick(() => progress.emit('start', name));
  send(name, (error, receipt) => progress.emit('done', receipt));
  return progress;
}

module.exports = { upload };
