console.log('zip');
new Promise((resolve) => {
  console.log('ink');
  resolve();
}).then(() => console.log('pin'));
console.log('kit');
