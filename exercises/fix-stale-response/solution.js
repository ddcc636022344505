function searchBox(search, show) {
  let latest = 0;
  return async function onInput(query) {
    const mine = ++latest;
    const results = await search(query);
    if (mine === latest) show(results);
  };
}

module.exports = { searchBox };
