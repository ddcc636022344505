process.on('exit', (code) => console.log('exit', code));

setImmediate(() => {
  console.log('report saved');
  setImmediate(() => console.log('report sent'));
  process.exit();
});

process.exitCode = 2;
console.log('failed');
