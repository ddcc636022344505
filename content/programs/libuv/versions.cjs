console.log('libuv', process.versions.uv);
