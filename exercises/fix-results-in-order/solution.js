function fetchAll(keys, fetchOne, callback) {
  const values = [];
  let outstanding = keys.length;
  if (outstanding === 0) return process.nextTick(callback, null, values);

  keys.forEach((key, index) => {
    fetchOne(key, (error, value) => {
      values[index] = value;
      if (--outstanding === 0) callback(null, values);
    });
  });
}

module.exports = { fetchAll };
