// With one thread the stat would have to wait for the hash.
process.env.UV_THREADPOOL_SIZE = '1';
require('crypto').pbkdf2('secret', 'salt', 400_000, 32, 'sha256', () => console.log('hash'));
require('fs').stat('.', () => console.log('stat'));
