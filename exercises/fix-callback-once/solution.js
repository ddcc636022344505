function saveAll(records, save, callback) {
  let outstanding = records.length;
  let failed = false;
  for (const record of records) {
    save(record, (error) => {
      if (failed) return;
      if (error) {
        failed = true;
        callback(error);
      } else if (--outstanding === 0) {
        callback(null);
      }
    });
  }
}

module.exports = { saveAll };
