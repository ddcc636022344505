const early = setTimeout(() => console.log('cleared at once'), 0);
setTimeout(() => {
  console.log('first');
  clearTimeout(sibling);
}, 10);
const sibling = setTimeout(() => console.log('cleared by its sibling'), 10);
setTimeout(() => console.log('last'), 10);
clearTimeout(early);
