import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative, resolve, sep } from 'node:path';
import { PassThrough } from 'node:stream';
import which from 'which';

/** Each as a file for Node to run, which needs no shell on any system. */
const COMMANDS = {
  node: [],
  npm: [process.env.npm_execpath ?? fs.realpathSync(which.sync('npm'))],
};

/** What stands behind the stand-in: a real folder, in which real `node` and `npm` run each command as given. */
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
    const [command, ...args] = words;
    this.commands.push(words.join(' '));
    if (!Object.hasOwn(COMMANDS, command)) {
      print(`command not found: ${command}\n`);
      return 127;
    }
    if (command === 'npm' && !this.registryIsDown) this.supplyPackages();
    const inherited = Object.entries(process.env).filter(
      ([name]) => !/^(npm_|FORCE_COLOR$|NODE_OPTIONS$)/i.test(name),
    );
    const child = spawn(process.execPath, [...COMMANDS[command], ...args], {
      cwd: this.folder,
      env: {
        ...Object.fromEntries(inherited),
        // With no network and an empty cache, npm fails unless the lockfile is met.
        npm_config_offline: 'true',
        npm_config_cache: this.inside('.npm'),
        npm_config_update_notifier: 'false',
        ...env,
      },
    });
    this.children.add(child);
    signal.addEventListener('abort', () => child.kill('SIGKILL'));
    child.stdout.on('data', print);
    child.stderr.on('data', print);
    const [status] = await once(child, 'close');
    this.children.delete(child);
    return status ?? 1;
  }

  /** The registry is the checkout: it hands over what the mounted lockfile names, and no more. */
  private supplyPackages() {
    if (fs.existsSync(this.inside('node_modules'))) return;
    const lockfile = JSON.parse(this.readFile('package-lock.json'));
    delete lockfile.packages[''];
    for (const [folder, { bin = {} }] of Object.entries(lockfile.packages)) {
      const filter = (path) => !relative(folder, path).startsWith('node_modules');
      fs.cpSync(folder, this.inside(folder), { recursive: true, filter });
      // npm takes a package for installed if it has these, and is in the list below.
      const commands = folder.replace(/(.*node_modules).*/, '$1/.bin');
      for (const name of Object.keys(bin)) {
        this.mkdir(commands);
        for (const ending of ['', '.cmd', '.ps1'])
          this.writeFile(`${commands}/${name}${ending}`, '');
      }
    }
    this.writeFile('node_modules/.package-lock.json', JSON.stringify(lockfile));
  }

  private inside(path) {
    const full = resolve(this.folder, path);
    if (!(full + sep).startsWith(this.folder + sep)) throw new Error(`${path} is outside`);
    return full;
  }
}
