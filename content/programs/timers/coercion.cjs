for (const delay of [1, 0, undefined, 1.9, Infinity, '30']) {
  setTimeout(() => console.log(delay), delay);
}
