setImmediate(() => {
  setImmediate(() => console.log('fig'));
  setTimeout(() => console.log('tea'), 20);
  block(60);
});

function block(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}
