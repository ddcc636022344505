setTimeout(() => queueMicrotask(() => console.log('kit')), 50);
setTimeout(() => console.log('yak'), 100);
setTimeout(() => console.log('urn'), Infinity);
const beat = setInterval(() => console.log('oak'), 140);
setTimeout(() => clearInterval(beat), 370);
block(200);
setTimeout(() => console.log('cod'), 50);
setTimeout(() => console.log('lid'), 70);
block(100);

function block(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}
