process.on('exit', (code) => console.log('exit', code));
process.on('beforeExit', () => console.log('beforeExit'));
process.nextTick(() => console.log('tick'));
process.exit(0);
