import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve, sep } from 'node:path';
import { PassThrough } from 'node:stream';

const manifestIn = (folder) => JSON.parse(fs.readFileSync(join(folder, 'package.json'), 'utf8'));

/** What stands behind the stand-in: a real folder, and real Node processes that run in it. */
export class Machine {
  readonly folder = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'looplab-container-')));
  /** The query of each boot, and each command that was started. */
  readonly boots = [];
  readonly commands = [];
  readonly processes = [];
  readonly children = new Set();
  registryIsDown = false;

  boot(query) {
    this.boots.push(query);
  }

  mount(tree, path = '.') {
    this.mkdir(path);
    for (const [name, entry] of Object.entries(tree.d)) {
      if (entry.d) this.mount(entry, join(path, name));
      else this.writeFile(join(path, name), entry.f.c);
    }
  }

  readFile = (path) => fs.readFileSync(this.inside(path), 'utf8');
  writeFile = (path, text) => fs.writeFileSync(this.inside(path), text);
  mkdir = (path) => fs.mkdirSync(this.inside(path), { recursive: true });
  rm = (path, options) => fs.rmSync(this.inside(path), options);

  spawn(words, env) {
    const stop = new AbortController();
    const started = { output: new PassThrough(), stop, typed: '' };
    const print = (text) => started.output.write(String(text).replace(/\r?\n/g, '\r\n'));
    if (words[0] === 'jsh') print('$ ');
    const ended =
      words[0] === 'jsh'
        ? once(stop.signal, 'abort')
        : this.execute(words, env, print, stop.signal);
    started.exit = ended.finally(() => started.output.end());
    return this.processes.push(Object.assign(started, { print })) - 1;
  }

  /** Types into a shell, which knows only how to run a line. */
  write(id, text) {
    const shell = this.processes[id];
    shell.print(text.replaceAll('\r', '\n'));
    shell.typed += text;
    if (!shell.typed.endsWith('\r')) return;
    const words = shell.typed.trim().split(/\s+/);
    shell.typed = '';
    this.execute(words, {}, shell.print, shell.stop.signal).then(() => shell.print('$ '));
  }

  exit = (id) => this.processes[id].exit;
  kill = (id) => this.processes[id].stop.abort();

  async dispose() {
    const closing = [...this.children].map((child) => once(child, 'close'));
    for (const { stop } of this.processes) stop.abort();
    await Promise.all(closing);
    fs.rmSync(this.folder, { recursive: true, force: true });
  }

  private async execute(words, env, print, signal) {
    const line = words.join(' ');
    this.commands.push(line);
    if (line.startsWith('npm install')) return this.install(print);
    if (line.startsWith('npm start')) {
      const script = manifestIn(this.folder).scripts.start.split(' ');
      return this.execute(['npx', ...script, ...words.slice(2)], env, print, signal);
    }
    if (!line.startsWith('npx tsx ')) {
      print(`command not found: ${words[0]}\n`);
      return 127;
    }
    const child = spawn(process.execPath, ['--import', 'tsx', ...words.slice(2)], {
      cwd: this.folder,
      env: { ...process.env, FORCE_COLOR: undefined, NODE_OPTIONS: undefined, ...env },
    });
    this.children.add(child);
    signal.addEventListener('abort', () => child.kill('SIGKILL'));
    child.stdout.on('data', print);
    child.stderr.on('data', print);
    const [status] = await once(child, 'close');
    this.children.delete(child);
    return status ?? 1;
  }

  /** The registry is the checkout: only what the mounted manifest names, at that very version. */
  private install(print) {
    for (const [name, version] of Object.entries(manifestIn(this.folder).dependencies)) {
      const source = resolve('node_modules', name);
      if (this.registryIsDown || manifestIn(source).version !== version) {
        print(`npm error cannot fetch ${name}@${version}\n`);
        return 1;
      }
      const target = join('node_modules', name);
      this.mkdir(dirname(target));
      fs.symlinkSync(source, this.inside(target), 'junction');
    }
    return 0;
  }

  private inside(path) {
    const full = resolve(this.folder, path);
    if (!(full + sep).startsWith(this.folder + sep)) throw new Error(`${path} is outside`);
    return full;
  }
}
