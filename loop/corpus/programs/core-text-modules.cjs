const path = require('path');
const querystring = require('querystring');
const { StringDecoder } = require('string_decoder');
console.log(path.join('a', '..', 'b/c.txt'), path.parse('/x/y.tar.gz'), path.relative('a/b', 'a/c'), path.basename(path.resolve('q')));
console.log(querystring.parse('a=1&a=2&b=x+y%21&c'), querystring.stringify({ a: [1, 2], b: 'x y' }));
const decoder = new StringDecoder('utf8');
const euro = Buffer.from('€');
console.log([decoder.write(euro.subarray(0, 2)), decoder.write(euro.subarray(2))], euro.map((b) => b + 1), euro.toJSON(), euro instanceof Uint8Array);
try { Buffer.from(5); } catch (e) { console.log(e.code, e.message); }
try { path.join(1); } catch (e) { console.log(e.code, e.message); }
