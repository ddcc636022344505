const start = Date.now();
const report = (name) => console.log(name, Date.now() - start < 250 ? 'at once' : 'late');

setImmediate(() => {
  report('ordinary');
  setImmediate(report, 'unref').unref();
});
setTimeout(() => {}, 300);
