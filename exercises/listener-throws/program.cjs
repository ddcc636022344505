const button = new EventTarget();

button.addEventListener('click', () => {
  throw new Error('boom');
});
button.addEventListener('click', () => console.log('second listener'));
setTimeout(() => console.log('timer'), 0);

try {
  button.dispatchEvent(new Event('click'));
  console.log('dispatched');
} catch {
  console.log('caught');
}
