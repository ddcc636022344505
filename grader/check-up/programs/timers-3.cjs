setTimeout(() => console.log('mud'), 1);
setTimeout(() => process.nextTick(() => console.log('nut')), 0);
setTimeout(() => console.log('vat'), 80);
const beat = setInterval(() => console.log('bee'), 130);
setTimeout(() => clearInterval(beat), 340);
block(170);
setTimeout(() => console.log('fig'), 40);
setTimeout(() => console.log('jam'), 1);
block(100);

function block(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}
