try {
  require('assert').ok(false, 'no');
} catch (error) {
  console.log(Object.keys(error));
}
