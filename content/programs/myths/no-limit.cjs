let ran = 0;

setImmediate(() => {
  setTimeout(() => console.log('the loop moved on after', ran), 1);
  const until = Date.now() + 5;
  while (Date.now() < until);
});
for (let i = 0; i < 20_000; i++) setImmediate(() => ran++);
