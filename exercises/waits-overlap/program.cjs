function request(name, latency) {
  console.log('ask', name);
  setTimeout(() => console.log('got', name), latency);
}

request('database', 150);
request('cache', 50);
request('search', 100);
