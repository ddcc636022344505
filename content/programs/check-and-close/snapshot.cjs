function countdown(name, n) {
  console.log(name, n);
  if (n > 1) setImmediate(countdown, name, n - 1);
}

setImmediate(countdown, 'a', 2);
setImmediate(countdown, 'b', 2);
