// A listener's exception skips neither the other listeners nor the code after dispatchEvent.
const target = new EventTarget();
process.on('uncaughtException', (error) => console.log('uncaught', error.message));
target.addEventListener('go', () => { throw new Error('first'); }, { once: true });
target.addEventListener('go', (event) => {
  console.log('second', event.detail);
  event.preventDefault();
});
console.log(target.dispatchEvent(new CustomEvent('go', { detail: 1, cancelable: true })));
console.log(target.dispatchEvent(new CustomEvent('go', { detail: 2 })));
