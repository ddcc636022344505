for (const name of ['window', 'requestAnimationFrame', 'MutationObserver', 'setImmediate']) {
  console.log(name, name in globalThis);
}
