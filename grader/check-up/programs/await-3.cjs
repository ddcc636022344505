const cached = async () => 1;

setImmediate(() => console.log('yak'));
(async () => {
  console.log('bee');
  await cached();
  console.log('owl');
})();
cached().then(() => console.log('jam'));
console.log('pin');
