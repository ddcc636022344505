// An uncaughtException listener that throws.
process.on('exit', (code) => console.log('exit', code));
process.on('uncaughtExceptionMonitor', (error) => console.log('monitor', error.message));
process.on('uncaughtException', () => { throw new Error('again'); });
setImmediate(() => { throw new Error('once'); });
