setTimeout(async () => {
  setTimeout(() => console.log('zip'), 300).unref();
  process.on('exit', () => console.log('rug'));
  console.log('vat');
  await new Promise(() => {});
}, 10);
