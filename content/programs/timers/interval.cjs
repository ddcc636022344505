let rounds = 0;
const interval = setInterval(() => {
  console.log('round', ++rounds);
  if (rounds > 1) return;
  const until = Date.now() + 350;
  while (Date.now() < until);
}, 100);

setTimeout(() => clearInterval(interval), 500);
