setImmediate(() => {
  console.log('a');
  setImmediate(() => console.log('c'));
  setTimeout(() => console.log('timer'), 1);

  const until = Date.now() + 10;
  while (Date.now() < until);
});
setImmediate(() => console.log('b'));
