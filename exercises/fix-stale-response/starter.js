function searchBox(search, show) {
  return async function onInput(query) {
    const results = await search(query);
    show(results);
  };
}

module.exports = { searchBox };
