// A tick between two due timers clears the second, and an interval refreshes and clears itself.
setTimeout(() => process.nextTick(() => clearTimeout(second)), 1);
const second = setTimeout(() => console.log('second'), 1);
setTimeout(() => console.log('third'), 1);
let rounds = 0;
setInterval(function () {
  console.log('round', ++rounds);
  if (rounds === 1) this.refresh();
  else this.close();
}, 30);
const until = Date.now() + 5;
while (Date.now() < until);
