function block(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}

let saved = false;

setTimeout(() => console.log('heartbeat'), 20);
setTimeout(() => (saved = true), 30);

block(20);

setTimeout(() => {
  console.log(saved ? 'clean shutdown' : 'the work is lost');
}, 20);
