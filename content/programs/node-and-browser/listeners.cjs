const target = new EventTarget();

for (const name of ['first', 'second']) {
  target.addEventListener('click', () => {
    queueMicrotask(() => console.log(name, 'microtask'));
    console.log(name, 'listener');
  });
}
target.dispatchEvent(new Event('click'));
