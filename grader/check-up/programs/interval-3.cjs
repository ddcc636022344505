const beat = setInterval(() => console.log('wax'), 120);
setTimeout(() => block(300), 10);
setTimeout(() => {
  clearInterval(beat);
  console.log('cod');
}, 350);

function block(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}
