// Unref'd immediates run only if the loop turns for another reason.
setImmediate(() => console.log('carried along')).unref();
setTimeout(() => {
  console.log('last timer');
  setImmediate(() => console.log('left behind')).unref();
}, 40);
