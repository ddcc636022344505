console.log(typeof AsyncDisposableStack);
