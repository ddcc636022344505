process.nextTick(() => setImmediate(() => console.log('ash')));
setTimeout(() => console.log('fig'), 0);
