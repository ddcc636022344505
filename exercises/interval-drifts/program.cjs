let beats = 0;
const pulse = setInterval(() => beats++, 50);

setTimeout(() => {
  clearInterval(pulse);
  console.log('beats:', beats);
}, 101);
