function greet(findName, callback) {
  findName((error, name) => {
    if (error) return callback(error);
    callback(null, `Hello, ${name}`);
  });
}

module.exports = { greet };
