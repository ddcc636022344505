for (let n = 1; n <= 12; n++) setTimeout(() => console.log(n), n);
