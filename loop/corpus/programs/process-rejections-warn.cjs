Promise.reject(Object.assign(new Error('first'), { code: 'OWN' }));
const late = Promise.reject(42);
setImmediate(() => {
  console.log('still running');
  late.catch(() => {});
});
