const { Writable } = require('stream');
console.log(new Writable({ write() {} }).write(Buffer.alloc(20000)));
