let ticks = 0;

function again() {
  if (++ticks < 100_000) process.nextTick(again);
}

setImmediate(() => console.log('immediate, after', ticks, 'ticks'));
again();
