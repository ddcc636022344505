function greet(findName, callback) {
  let name;
  findName((error, found) => {
    name = found;
  });
  // 50 ms should be plenty.
  setTimeout(() => callback(null, `Hello, ${name}`), 50);
}

module.exports = { greet };
