// Atomics.wait blocks the main thread, so the timer is overdue when the loop begins.
const cell = new Int32Array(new SharedArrayBuffer(4));

setTimeout(() => console.log('timeout'), 5);
setImmediate(() => console.log('immediate'));
console.log(Atomics.wait(cell, 0, 1, 50), Atomics.wait(cell, 0, 0, 50));
