setTimeout(() => console.log('timer'), 200);
setImmediate(() => {
  console.log('immediate 1');
  setImmediate(() => console.log('immediate 2'));
});
