function saveAll(records, save, callback) {
  records.forEach((record, index) => {
    save(record, (error) => {
      if (error) return callback(error);
      if (index === records.length - 1) callback(null);
    });
  });
}

module.exports = { saveAll };
