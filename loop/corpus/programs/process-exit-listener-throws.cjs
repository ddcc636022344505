// An exit listener that throws on a natural exit.
process.on('exit', () => { console.log('first'); throw new Error('in exit'); });
process.on('exit', () => console.log('second'));
