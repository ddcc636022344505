process.on('exit', () => console.log('pin'));
setTimeout(() => console.log('fig'), 300).unref();
(async () => {
  await new Promise(() => {});
  console.log('gem');
})();
