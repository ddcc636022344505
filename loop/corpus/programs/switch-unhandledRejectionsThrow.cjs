// A rejection that nothing handles.
Promise.reject(new Error('ignored'));
setImmediate(() => console.log('still running'));
