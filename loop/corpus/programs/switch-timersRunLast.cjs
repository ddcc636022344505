// An unref'd timer that falls overdue during the last immediate.
setImmediate(() => {
  setTimeout(() => console.log('overdue timer'), 1).unref();
  const until = Date.now() + 5;
  while (Date.now() < until);
  console.log('last immediate');
});
