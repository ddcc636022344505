process.on('exit', (code) => console.log('exit', code));

try {
  setImmediate(() => {
    throw new Error('boom');
  });
} catch {
  console.log('caught');
}
setImmediate(() => console.log('next callback'));
