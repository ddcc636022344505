const ready = Promise.resolve();

Promise.all([ready, ready]).then(() => console.log('all'));
Promise.race([ready, ready]).then(() => console.log('race'));
ready.then(() => console.log('then'));
