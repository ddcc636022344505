const { PassThrough, pipeline } = require('node:stream');

function download(name, connect) {
  const [file, client] = [new PassThrough(), new PassThrough()];
  connect(file, client);
  client.destroy();
  setImmediate(() => console.log(name, file.destroyed ? 'closed the file' : 'left it open'));
}

download('pipe', (file, client) => file.pipe(client));
download('pipeline', (file, client) => pipeline(file, client, () => {}));
