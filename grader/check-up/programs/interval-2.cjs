let rounds = 0;
const beat = setInterval(() => {
  console.log('mud');
  if (++rounds === 1) block(350);
}, 100);
setTimeout(() => clearInterval(beat), 490);

function block(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}
