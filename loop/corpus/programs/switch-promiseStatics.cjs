for (const name of ['allSettled', 'any', 'withResolvers', 'try']) console.log(name, typeof Promise[name]);
