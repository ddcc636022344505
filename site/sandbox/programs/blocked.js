const start = Date.now();

setTimeout(function late() {
  console.log('due at 10 ms, ran at', Date.now() - start);
}, 10);

function block(ms) {
  while (Date.now() - start < ms);
}

block(40);
