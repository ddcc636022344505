version: 1
right:
  - name: shows whatever is newer
    code: |
      exports.searchBox = (search, show) => {
        let sent = 0;
        let shown = 0;
        return (query) => {
          const mine = ++sent;
          search(query).then((results) => {
            if (mine < shown) return;
            shown = mine;
            show(results);
          });
        };
      };
  - name: aborts the search before
    code: |
      export const searchBox = (search, show) => {
        let controller;
        return async (query) => {
          controller?.abort();
          const { signal } = (controller = new AbortController());
          const results = await search(query, { signal });
          if (!signal.aborted) show(results);
        };
      };
  - name: shows every answer, in turn
    code: |
      exports.searchBox = (search, show) => {
        let shown = Promise.resolve();
        return (query) => (shown = Promise.all([search(query), shown]).then(([results]) => show(results)));
      };
wrong:
  - name: compares the text
    edit:
      - ['++latest', '(latest = query)']
  - name: a time stamp for a number
    edit:
      - ['++latest', '(latest = Date.now())']
  - name: takes the number after the pause
    edit:
      - ["    const mine = ++latest;\n", '']
      - ['    if (mine', "    const mine = ++latest;\n    if (mine"]
  - name: waits for the search before
    code: |
      exports.searchBox = (search, show, last = Promise.resolve()) => (query) => (last = last.then(() => search(query)).then(show));
  - name: debounces
    edit:
      - ['    const results', "    await new Promise((resolve) => setTimeout(resolve, 100));\n    if (mine !== latest) return;\n    const results"]
  - name: one counter for every box
    edit:
      - ["function searchBox(search, show) {\n  let latest = 0;", "let latest = 0;\nfunction searchBox(search, show) {"]
