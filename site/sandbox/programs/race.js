// Press "Can this print something else?"
setTimeout(() => console.log('timeout'), 0);
setImmediate(() => console.log('immediate'));
