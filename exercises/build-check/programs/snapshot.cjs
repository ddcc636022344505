function block(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}

setImmediate(() => {
  console.log('immediate 1');
  setImmediate(() => console.log('nested immediate'));
  setTimeout(() => console.log('timer'), 0);
  block(5);
});
setImmediate(() => console.log('immediate 2'));
