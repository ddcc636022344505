function createService(handle, database) {
  let stopped = false;
  return {
    async submit(job) {
      if (stopped) throw new Error('shutting down');
      return handle(job);
    },
    async stop() {
      if (stopped) return;
      await database.close();
      stopped = true;
    },
  };
}

module.exports = { createService };
