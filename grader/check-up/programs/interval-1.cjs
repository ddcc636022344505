const beat = setInterval(() => console.log('yak'), 100);
setTimeout(() => clearInterval(beat), 290);
block(250);
console.log('sky');

function block(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}
