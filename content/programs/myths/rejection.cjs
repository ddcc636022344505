Promise.reject(new Error('nobody handles this'));
setImmediate(() => console.log('still running'));
