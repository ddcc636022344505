const cache = new Map([['logo', 'cached']]);

function load(name, callback) {
  if (cache.has(name)) callback(cache.get(name));
  else setImmediate(callback, 'fetched');
}

for (const name of ['font', 'logo']) {
  load(name, (how) => console.log(name, how));
  console.log('asked for', name);
}
