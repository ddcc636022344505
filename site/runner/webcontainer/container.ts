import { configureAPIKey, type FileSystemTree, WebContainer } from '@webcontainer/api';
import { EMBEDDER_POLICY } from '../../config/isolation.ts';
import { withBase } from '../../shared/addresses.ts';
import type { CallLoop } from '../walled/call-loop.ts';
import type { ProjectFiles } from './project-files.ts';

import { ANSWER_SCRIPT, LAUNCH_SCRIPT } from './scripts.ts';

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

/** Calls the mounted loop, as the reader has left it, in a fresh process. */
export function loopIn({ instance }: Container): CallLoop {
  return async (name, program, options, { signal } = {}) => {
    const folder = `.calls/${++calls}`;
    const [request, answer] = [`${folder}/request.json`, `${folder}/answer.json`];
    const ended = new AbortController();
    try {
      await instance.fs.mkdir(folder, { recursive: true });
      await instance.fs.writeFile(request, JSON.stringify({ name, program, options }));
      await instance.fs.writeFile(program.filename, program.source);
      const running = execute(
        instance,
        ['node', LAUNCH_SCRIPT, ANSWER_SCRIPT, request, answer],
        ended.signal,
      );
      await within(running, CALL_SECONDS, 'The loop did not finish', signal);
      return JSON.parse(await instance.fs.readFile(answer, 'utf-8'));
    } finally {
      ended.abort();
      await instance.fs.rm(folder, { recursive: true, force: true });
    }
  };
}
