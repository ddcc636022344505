import { configureAPIKey, type FileSystemTree, WebContainer } from '@webcontainer/api';
import { EMBEDDER_POLICY } from '../../config/isolation.ts';
import { withBase } from '../../shared/addresses.ts';
import type { LoopRunner } from '../loop-request.ts';
import type { ProjectFiles } from './project-files.ts';

import { LAUNCH_PATH, REPLY_PATH } from './scripts.ts';

const BOOT_SECONDS = 20;
const INSTALL_SECONDS = 120;
const CALL_SECONDS = 60;

/** The page's one WebContainer, with the loop mounted and its packages installed. */
export interface Container {
  readonly instance: WebContainer;
  readonly files: ProjectFiles;
}

/** Stops waiting at a time limit, or on Stop. The work itself goes on. */
function within<Result>(
  work: Promise<Result>,
  seconds: number,
  late: string,
  signal?: AbortSignal,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    signal?.addEventListener('abort', () => reject(signal.reason));
    const timer = setTimeout(
      () => reject(new Error(`${late} within ${seconds} seconds.`)),
      seconds * 1000,
    );
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

function treeOf(files: ProjectFiles): FileSystemTree {
  const root: FileSystemTree = {};
  for (const [path, contents] of Object.entries(files)) {
    const folders = path.split('/');
    const name = folders.pop() as string;
    let tree = root;
    for (const folder of folders) {
      tree[folder] ??= { directory: {} };
      tree = (tree[folder] as { directory: FileSystemTree }).directory;
    }
    tree[name] = { file: { contents } };
  }
  return root;
}

/** Runs a command to its end. A failure throws the last of its output. */
async function execute(
  instance: WebContainer,
  [command = '', ...args]: string[],
  signal?: AbortSignal,
): Promise<void> {
  const child = await instance.spawn(command, args, { env: { NO_COLOR: '1' } });
  if (signal?.aborted) child.kill();
  signal?.addEventListener('abort', () => child.kill());
  let output = '';
  const keep = (text: string): void => {
    output = (output + text).slice(-4000);
  };
  void child.output.pipeTo(new WritableStream({ write: keep }));
  const status = await child.exit;
  if (status === 0) return;
  const lines = output.split(/\r?\n/).filter((line) => line.trim() && !/^\s+at /.test(line));
  throw new Error(`${command} ended with status ${status}:\n${lines.join('\n')}`);
}

async function install(instance: WebContainer): Promise<Container> {
  const files: ProjectFiles = await (await fetch(withBase('/webcontainer/project.json'))).json();
  await instance.mount(treeOf(files));
  await execute(instance, ['npm', 'install', '--no-audit', '--no-fund', '--no-progress']);
  return { instance, files };
}

// `boot()` never settles while its host is out of reach, and a second call waits for the first.
let booting: Promise<WebContainer> | undefined;
let installing: Promise<Container> | undefined;

export async function startContainer(
  apiKey: string | undefined,
  report: (progress: string) => void,
  signal: AbortSignal,
): Promise<Container> {
  if (!crossOriginIsolated) {
    throw new Error('It needs a cross-origin isolated page, and this one is not.');
  }
  report('Starting WebContainer…');
  if (!booting && apiKey) configureAPIKey(apiKey);
  booting ??= WebContainer.boot({ coep: EMBEDDER_POLICY, workdirName: 'looplab' });
  const instance = await within(booting, BOOT_SECONDS, "StackBlitz's host did not answer", signal);

  report("Installing the loop's packages…");
  installing ??= install(instance).catch((error) => {
    installing = undefined;
    throw error;
  });
  return within(installing, INSTALL_SECONDS, "The loop's packages were not installed", signal);
}

let calls = 0;

/** Calls the mounted loop, with the reader's edits, in a fresh process. */
export function loopIn({ instance }: Container): LoopRunner {
  return async (name, program, options, signal) => {
    const folder = `.calls/${++calls}`;
    const [request, reply] = [`${folder}/request.json`, `${folder}/reply.json`];
    const ended = new AbortController();
    try {
      await instance.fs.mkdir(folder, { recursive: true });
      await instance.fs.writeFile(request, JSON.stringify({ name, program, options }));
      await instance.fs.writeFile(program.filename, program.source);
      const running = execute(
        instance,
        ['node', LAUNCH_PATH, REPLY_PATH, request, reply],
        ended.signal,
      );
      await within(running, CALL_SECONDS, 'The loop did not finish', signal);
      return JSON.parse(await instance.fs.readFile(reply, 'utf-8'));
    } finally {
      ended.abort();
      await instance.fs.rm(folder, { recursive: true, force: true });
    }
  };
}
