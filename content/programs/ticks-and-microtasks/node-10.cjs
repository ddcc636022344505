setTimeout(() => {
  console.log('timer 1');
  Promise.resolve().then(() => console.log('promise'));
}, 10);
setTimeout(() => console.log('timer 2'), 10);

const until = Date.now() + 20;
while (Date.now() < until);
