setTimeout(() => console.log('rye'), 40);
setTimeout(() => console.log('ash'), 80);
block(100);
setTimeout(() => console.log('hen'), 40);
setTimeout(() => console.log('vat'), 60);
block(100);

function block(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}
