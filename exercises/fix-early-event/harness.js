const { upload } = load();

function send(name, callback) {
  report(`sending ${name}`);
  later('send answers', () => {
    report('send has answered');
    callback(null, input.receipt);
  });
}

const progress = upload(input.name, send);
report('upload returned');
progress.on('start', (name) => report(`start ${name}`));
progress.on('done', (receipt) => report(`done ${receipt}`));
