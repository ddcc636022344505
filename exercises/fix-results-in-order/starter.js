function fetchAll(keys, fetchOne, callback) {
  const values = [];
  for (const key of keys) {
    fetchOne(key, (error, value) => {
      values.push(value);
      if (values.length === keys.length) callback(null, values);
    });
  }
}

module.exports = { fetchAll };
