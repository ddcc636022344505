setTimeout(() => console.log('unreferenced, early'), 10).unref();
setTimeout(() => console.log('referenced'), 50);
setTimeout(() => console.log('unreferenced, late'), 5000).unref();
