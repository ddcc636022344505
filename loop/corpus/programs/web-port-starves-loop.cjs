// A port that keeps messaging itself lets the loop turn once in a thousand messages.
const { port1, port2 } = new MessageChannel();
let count = 0;
port1.onmessage = () => (++count < 2500 ? port2.postMessage(0) : port1.close());
port2.postMessage(0);
(function report() {
  console.log(count);
  if (count < 2500) setImmediate(report);
})();
