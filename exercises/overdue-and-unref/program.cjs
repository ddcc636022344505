setImmediate(() => {
  console.log('last immediate');
  setTimeout(() => console.log('unref timer'), 1).unref();

  const until = Date.now() + 10;
  while (Date.now() < until);
});
process.on('exit', () => console.log('exit'));
