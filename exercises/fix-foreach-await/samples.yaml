version: 1
right:
  - name: reads the total after the pause
    code: |
      exports.totalSize = async (names, sizeOf) => {
        let total = 0;
        await Promise.all(names.map(async (name) => {
          const size = await sizeOf(name);
          total += size;
        }));
        return total;
      };
  - name: counts the answers
    code: |
      exports.totalSize = (names, sizeOf) => new Promise((resolve, reject) => {
        let [total, left] = [0, names.length];
        if (left === 0) resolve(0);
        for (const name of names) sizeOf(name).then((size) => {
          total += size;
          if (--left === 0) resolve(total);
        }, reject);
      });
  - name: allSettled, and iterator helpers
    code: |
      export const totalSize = async (names, sizeOf) => {
        const { rejected, fulfilled = [] } = Object.groupBy(await Promise.allSettled(names.map(sizeOf)), (each) => each.status);
        if (rejected) throw rejected[0].reason;
        return fulfilled.values().map(({ value }) => value).reduce((a, b) => a + b, 0);
      };
wrong:
  - name: reads the total before the pause
    code: |
      exports.totalSize = async (names, sizeOf) => {
        let total = 0;
        await Promise.all(names.map(async (name) => (total += await sizeOf(name))));
        return total;
      };
  - name: one at a time
    code: |
      exports.totalSize = async (names, sizeOf) => {
        let total = 0;
        for (const name of names) total += await sizeOf(name);
        return total;
      };
  - name: starts them all, and awaits each in turn
    code: |
      exports.totalSize = async (names, sizeOf) => {
        let total = 0;
        for (const size of names.map((name) => sizeOf(name))) total += await size;
        return total;
      };
  - name: no starting value
    edit:
      - ['size, 0)', 'size)']
  - name: a failure counts as 0
    edit:
      - ['sizeOf(name))', 'sizeOf(name).catch(() => 0))']
  - name: each name once
    edit:
      - ['names.map', '[...new Set(names)].map']
