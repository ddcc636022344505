const one = setTimeout(() => console.log('delay 1'), 1);
setTimeout(() => console.log('delay 0'), 0);
console.log(typeof one, typeof one.unref);
