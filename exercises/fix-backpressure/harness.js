const { Writable } = require('node:stream');
const { exportRows } = load();
const show = JSON.stringify;
/** How many rows may be out of `rows` and not yet stored: room for a stream or a batch between. */
const READ_AHEAD = 300;

// `out` `fails` or `hangsUp` at the row with that index, or `fails` at the `end`. With `instant`, it never waits.
const outcomes = input.exports.map(({ rows, count = rows.length, room, fails, hangsUp, instant }) => {
  const rowAt = (index) => (rows ? rows[index] : index);
  const broken = new Error('the disk is full');
  const outcome = { text: '`exportRows` never settles' };
  let taken = 0;
  let stored = 0;

  function* source() {
    while (taken < count) {
      if (taken - stored > READ_AHEAD) fail(`over ${READ_AHEAD} rows have been taken from \`rows\` and not stored`);
      yield rowAt(taken++);
    }
  }

  function complete(place, what, succeed, done) {
    if (place === fails) return later('`out` fails', () => done(broken));
    if (place === hangsUp) return later('`out` is destroyed, with no error', () => out.destroy());
    if (instant) succeed();
    else later(what, succeed);
  }

  const out = new Writable({
    objectMode: true,
    highWaterMark: room,
    write(row, _, done) {
      if (stored === count) fail(`${show(row)} is written after the last row`);
      if (show(row) !== show(rowAt(stored))) fail(`${show(row)} is written, and the next row is ${show(rowAt(stored))}`);
      const store = () => {
        stored++;
        done();
      };
      complete(stored, `\`out\` stores row ${stored + 1}`, store, done);
    },
    final: (done) => complete('end', '`out` finishes', done, done),
  });

  for (const name of ['write', 'end']) {
    const original = out[name];
    out[name] = (...args) => {
      const result = original.apply(out, args);
      if (out.writableLength > room) fail(`a row is written while \`out\` is full: it holds ${out.writableLength}, and has room for ${room}`);
      return result;
    };
  }

  exportRows(source(), out).then(
    () => {
      note('`exportRows` resolves');
      if (!out.writableFinished) fail('`exportRows` resolves, and `out` has not finished');
      outcome.text = `resolves, with ${stored} stored`;
    },
    (error) => {
      note('`exportRows` rejects');
      if (hangsUp !== undefined && out.destroyed) outcome.text = 'rejects';
      else outcome.text = error === broken ? "rejects with `out`'s error" : `rejects with ${error}`;
    },
  );
  return outcome;
});

atEnd(() => outcomes.forEach(({ text }) => report(text)));
