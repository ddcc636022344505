const { EventEmitter } = require('node:events');

function upload(name, send) {
  const progress = new EventEmitter();
  setTimeout(() => progress.emit('start', name), 0);
  send(name, (error, receipt) => progress.emit('done', receipt));
  return progress;
}

module.exports = { upload };
