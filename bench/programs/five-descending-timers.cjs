for (let n = 5; n >= 1; n--) setTimeout(() => console.log(n), n * 10);
