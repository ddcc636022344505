console.log(typeof Array.fromAsync);
