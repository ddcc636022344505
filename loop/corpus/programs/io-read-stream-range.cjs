const fs = require('fs');
fs.writeFileSync('range.txt', 'abcdefghij');
(async () => {
  for await (const chunk of fs.createReadStream('range.txt', { start: 1, end: 7, highWaterMark: 3, encoding: 'utf8' })) console.log(chunk);
  const input = fs.createReadStream('range.txt', { highWaterMark: 2 });
  input.on('close', () => { console.log('close'); fs.unlinkSync('range.txt'); });
  for await (const chunk of input) { console.log(chunk); break; }
  console.log('after break', input.destroyed);
})();
