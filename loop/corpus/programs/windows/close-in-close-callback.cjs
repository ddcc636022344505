// A close callback closes another handle, and sets an immediate.
const [first, second] = [new MessageChannel().port1, new MessageChannel().port1];
first.close(() => {
  setImmediate(() => console.log('immediate'));
  second.close(() => console.log('second closed'));
});
