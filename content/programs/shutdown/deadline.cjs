setInterval(() => {}, 1000); // somebody forgot to clear this

function shutDown() {
  console.log('shutting down');
  setTimeout(() => {
    console.log('gave up waiting');
    process.exit(1);
  }, 100).unref();
}

process.on('exit', (code) => console.log('exit', code));
shutDown();
