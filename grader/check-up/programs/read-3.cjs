const fs = require('node:fs');

fs.readFile(__filename, () => console.log('vat'));
setImmediate(() => {
  console.log('mud');
  setImmediate(() => console.log('nut'));
});
block(50);

function block(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}
