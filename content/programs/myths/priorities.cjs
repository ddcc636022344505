function compete(where, next) {
  let left = 2;
  const done = (who) => {
    if (--left === 1) console.log(`from ${where}, the winner is the ${who}`);
    else next?.();
  };
  setTimeout(done, 1, 'timer');
  setImmediate(done, 'immediate');
  const until = Date.now() + 5;
  while (Date.now() < until);
}

compete('the script', () => setTimeout(compete, 1, 'a timer'));
