// A rejection with a string reaches uncaughtException wrapped in an error.
process.on('uncaughtException', (error, origin) => console.log(origin, error.name, error.code));
process.on('rejectionHandled', () => console.log('handled late'));
const rejected = Promise.reject('plain');
setImmediate(() => rejected.catch(() => console.log('caught')));
