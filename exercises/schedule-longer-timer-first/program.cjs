let open = true;

setTimeout(() => {
  open = false;
  console.log('closed');
}, 10);

setTimeout(() => {
  console.log(open ? 'written' : 'write after close');
}, 5);
