let ready = false;
setTimeout(() => {
  ready = true;
}, 50);

let checks = 0;
function check() {
  checks++;
  if (ready) console.log('ready; more than 20 checks:', checks > 20);
  else setImmediate(check);
}
check();
