setTimeout(() => console.log('unref, 20 ms'), 20).unref();
setTimeout(() => console.log('ordinary, 60 ms'), 60);
setTimeout(() => console.log('unref, 1000 ms'), 1000).unref();
