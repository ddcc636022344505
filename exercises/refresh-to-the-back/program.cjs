const a = setTimeout(() => console.log('a'), 30);
const b = setTimeout(() => console.log('b'), 30);
const c = setTimeout(() => console.log('c'), 30);

setTimeout(() => {
  console.log('d');
  c.refresh();
  b.refresh();
}, 30);

a.refresh();
clearTimeout(b);
