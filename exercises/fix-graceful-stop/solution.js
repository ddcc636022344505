function createService(handle, database) {
  const running = new Set();
  let stopping;
  return {
    async submit(job) {
      if (stopping) throw new Error('shutting down');
      const work = handle(job);
      running.add(work);
      try {
        return await work;
      } finally {
        running.delete(work);
      }
    },
    stop() {
      stopping ??= Promise.allSettled(running).then(() => database.close());
      return stopping;
    },
  };
}

module.exports = { createService };
