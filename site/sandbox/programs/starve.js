setImmediate(() => console.log('the loop turns at last'));

function again(left) {
  console.log('tick', left);
  if (left > 1) process.nextTick(again, left - 1);
}

process.nextTick(again, 5);
