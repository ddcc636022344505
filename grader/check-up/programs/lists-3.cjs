setTimeout(() => console.log('rye'), 30);
setTimeout(() => console.log('rug'), 120);
block(150);
for (const [word, delay] of [['gem', 80], ['jam', 30]]) {
  setTimeout(() => console.log(word), delay);
}
block(120);

function block(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}
