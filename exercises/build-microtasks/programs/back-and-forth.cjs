setTimeout(() => {
  console.log('timer 1');
  queueMicrotask(() => {
    console.log('microtask');
    process.nextTick(() => {
      console.log('its tick');
      queueMicrotask(() => console.log('and its microtask'));
    });
  });
}, 0);
setTimeout(() => console.log('timer 2'), 0);
