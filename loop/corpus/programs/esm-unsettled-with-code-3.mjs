process.exitCode = 3;
process.on('exit', (code) => console.log('exit', code));
await new Promise(() => {});
