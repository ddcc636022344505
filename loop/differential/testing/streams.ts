/** Scenes of streams and of zlib. `hook` is what a callback does besides its own job. */
import fc from 'fast-check';
import { type Code, code, pick, SOON, sometimes, watching, weighted } from './templates.ts';

const MARK = pick('', '', 'highWaterMark: 1, ', 'highWaterMark: 2, ');
const FAILURE = sometimes(8, pick("new Error('e§')"));

function sources(hook: Code): Code {
  return fc.oneof(
    weighted(
      6,
      code`stream.Readable.from(${pick("['a', 'bc']", "['a']", '[]', "'abc'", "[Promise.resolve('a'), 'b']")})`,
      code`stream.Readable.from((async function* () { try { yield 'a'; ${hook} yield 'bc'; ${sometimes(6, pick("throw new Error('e§');"))} } finally { log(§); } })())`,
      code`((parts«: (string | null)[]») => new stream.Readable({ ${MARK}read() { ${hook} ${SOON}(() => this.push(parts.shift() ?? null)); } }))(['a', 'bc'])`,
      code`new stream.PassThrough({ ${MARK}}).end('abc')`,
    ),
    weighted(1, code`fs.createReadStream(self, { end: 3, ${pick('', 'highWaterMark: 2')} })`),
  );
}

function sinks(hook: Code): Code {
  const final = sometimes(3, code`final(done) { log(§); ${SOON}(() => done(${FAILURE})); }, `);
  const construct = sometimes(6, code`construct(done) { log(§); ${SOON}(() => done()); }, `);
  return code`new stream.Writable({ ${MARK}${final}${construct}write(chunk«: Buffer», _, done«: (error?: Error) => void») { log(§, chunk.length); ${hook} ${SOON}(() => done(${FAILURE})); } })`;
}

function transforms(hook: Code): Code {
  return fc.oneof(
    code`new stream.PassThrough({ ${MARK}})`,
    code`new stream.Transform({ ${MARK}transform(chunk, _, done) { ${hook} this.push(chunk); ${SOON}(() => done(${FAILURE})); }, flush(done) { log(§); done(); } })`,
  );
}

/** Reads `source` in one of the ways that there are. */
function readers(hook: Code, through: Code): Code {
  const sink = code`const sink = ${sinks(hook)}; ${watching('sink', 'drain', 'finish', 'close', 'unpipe', 'error')}`;
  const stage = fc.oneof(
    through,
    pick('async function* (chunks) { for await (const chunk of chunks) yield chunk; }'),
  );
  const stages = code`source, ${sometimes(2, code`${stage}, `)}sink`;
  return fc.oneof(
    code`source.on('data', (chunk) => { log(§, chunk.length); ${hook} ${sometimes(3, code`source.pause(); ${SOON}(() => source.resume());`)} });`,
    code`source.on('readable', () => { log(§); for (let chunk; (chunk = source.read(${pick('', '1')})) !== null; ) log(§, chunk.length); });`,
    code`${sink} source${sometimes(2, code`.pipe(${through})`)}.pipe(sink);`,
    code`${sink} stream.pipeline(${stages}, (error) => { log(§, error); ${hook} });`,
    code`${sink} stream.promises.pipeline(${stages}).then(() => log(§), (error) => log(§, error));`,
    code`(async () => { for await (const chunk of source) { log(§, chunk.length); ${hook} ${sometimes(4, pick('break;'))} } log(§); })().catch((error) => log(§, error));`,
    code`stream.finished(source${pick('.resume()', '')}, (error) => { log(§, error); ${hook} });`,
  );
}

function reading(hook: Code, source: Code, through: Code): Code {
  const events = watching('source', 'end', 'close', 'pause', 'resume', 'error');
  const destroy = sometimes(
    6,
    code`${SOON}(() => source.destroy(${pick('', "new Error('e§')")}));`,
  );
  return code`{ const source = ${source};\n${events}\n${readers(hook, through)}\n${destroy} }`;
}

export function streamScenes(hook: Code): Code {
  const step = fc.oneof(
    weighted(4, code`log(§, sink.write('ab', (error) => { log(§, error); ${hook} }));`),
    weighted(1, pick('sink.cork();', 'sink.uncork();', 'sink.end();', 'sink.destroy();')),
  );
  const writing = code`{ const sink = ${sinks(hook)};\n${watching('sink', 'drain', 'finish', 'close', 'error')}\n${step}\n${step}\n${SOON}(() => sink.end(${pick('', "'c', ")}(error) => log(§, error))); }`;
  return fc.oneof(
    weighted(3, reading(hook, sources(hook), transforms(hook))),
    weighted(1, writing),
  );
}

/** Only unpacked bytes are logged: the packed ones depend on the build of zlib. */
export function zlibScenes(hook: Code): Code {
  const packed = pick(
    "zlib.gzipSync('abc')",
    "zlib.gzipSync('abc')",
    "zlib.gzipSync('abc').subarray(0, 12)",
    "Buffer.from('not packed')",
  );
  const unpack = pick('gunzip', 'unzip');
  const written = code`const packer = zlib.${pick('createGzip', 'createDeflate', 'createDeflateRaw')}();\n${watching('packer', 'finish', 'end', 'close', 'error')}`;
  const step = fc.oneof(
    code`packer.write('ab', () => { ${hook} });`,
    code`packer.flush(() => { ${hook} });`,
    pick(''),
  );
  return fc.oneof(
    code`zlib.${pick('gzip', 'deflate', 'deflateRaw')}(${pick("'abc'", "''")}, (error) => { log(§, error); ${hook} });`,
    code`zlib.${unpack}(${packed}, (error, text) => { log(§, error, text?.length); ${hook} });`,
    code`zlib.deflate('abc', (_, bytes) => { ${hook} zlib.inflate(bytes, (error, text) => log(§, error, String(text))); });`,
    code`{ ${written}\npacker.on('data', () => log(§));\n${step}\n${SOON}(() => packer.${pick('end()', "end('c')", 'end()', 'destroy()')}); }`,
    reading(hook, code`zlib.createGunzip().end(${packed})`, transforms(hook)),
    reading(
      hook,
      code`stream.Readable.from([${packed}]).pipe(zlib.createGunzip())`,
      transforms(hook),
    ),
  );
}
