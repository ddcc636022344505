const ticks = (count, i = 1) => process.nextTick(() => {
  console.log('tick', i);
  if (i < count) ticks(count, i + 1);
});
const crypto = require('crypto');
console.log(crypto.createHash('sha256').update('a').update(Buffer.from('b')).digest('hex'));
console.log(crypto.createHash('md5').update('a').digest('base64url'), crypto.createHmac('sha1', 'k').update('a').digest());
console.log(crypto.randomUUID().length, crypto.randomBytes(5).length);
for (const bad of [() => crypto.createHash('nope'), () => crypto.pbkdf2('a', 'b', 1, 8, () => {}), () => crypto.pbkdf2Sync('a', 'b', 0, 8, 'sha1'), () => crypto.pbkdf2('a', 'b', 1, 8, 'sha1')]) {
  try { bad(); } catch (e) { console.log(e.code, e.message); }
}
const slow = crypto.pbkdf2Sync('secret', 'salt', 3000, 8, 'sha256');
console.log(slow, Buffer.isBuffer(slow), [...slow].length, Buffer.from(slow).equals(slow), Buffer.concat([slow]), `${JSON.stringify(slow)}`);
crypto.pbkdf2('secret', 'salt', 3000, 8, 'sha256', (error, key) => {
  console.log(error, crypto.timingSafeEqual(key, slow), key.equals(slow));
  crypto.scrypt('secret', 'salt', 8, { N: 1024 }, (error, key) => {
    console.log(error, key.toString('hex'));
    crypto.randomInt(1, (error, n) => {
      console.log(error, n);
      crypto.randomInt(1, () => console.log('second integer'));
      ticks(2);
    });
  });
});
