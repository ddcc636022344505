console.log(new Proxy({ a: 1 }, {}));
