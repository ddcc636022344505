new Promise(() => {}).then(() => console.log('promise'));
setTimeout(() => console.log('timer'), 10);
setTimeout(() => console.log('unref timer'), 500).unref();
process.on('exit', () => console.log('exit'));
