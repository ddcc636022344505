require('node:fs').stat(__filename, () => {
  setImmediate(() => console.log('check'));
  setTimeout(() => console.log('overdue timer'), 1);
  const until = Date.now() + 20;
  while (Date.now() < until);
});
