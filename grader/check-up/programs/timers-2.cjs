const beat = setInterval(() => console.log('fig'), 150);
setTimeout(() => clearInterval(beat), 400);
setTimeout(() => console.log('hen'), 90);
setTimeout(() => Promise.resolve().then(() => console.log('pea')), 30);
setTimeout(() => console.log('lid'), 2 ** 31);
block(200);
setTimeout(() => console.log('nut'), 60);
setTimeout(() => console.log('mud'), 30);
block(120);

function block(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}
