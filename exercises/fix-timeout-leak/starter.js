function withTimeout(promise, ms) {
  const timeout = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error('timed out')), ms);
  });
  return Promise.race([promise, timeout]);
}

module.exports = { withTimeout };
