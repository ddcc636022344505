let stopping = false;

async function stop() {
  if (stopping) return;
  stopping = true;
  console.log('saving');
  await new Promise(setImmediate);
  console.log('saved');
}

process.on('SIGTERM', async () => {
  await stop();
  console.log('bye');
  process.exit(0);
});

process.emit('SIGTERM');
process.emit('SIGTERM');
