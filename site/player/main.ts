import type {
  Brief,
  CourseOutline,
  ExampleData,
  ExerciseData,
  TraceData,
} from '../../grader/briefs/brief.ts';
import { type SandboxProps, viewOf } from '../../grader/briefs/sandbox-data.ts';
import { type Host, host, type Store } from '../shared/host.ts';
import { defineElement, parsed } from './define-element.ts';
import { loadScript } from './load-script.ts';

declare global {
  /** A page sets it before the player's script, to keep answers somewhere other than the browser. */
  var looplabStore: Store | Promise<Store> | undefined;
}

async function hostOf({ src, dataset }: HTMLScriptElement): Promise<Host> {
  const { course, playground, briefs, embeds } = dataset;
  const folder = new URL('..', src);
  return {
    // A published course is the folder that holds the player's.
    namespace: course ?? folder.href,
    store: await globalThis.looplabStore,
    playground: () => playground,
    embeds: () => (embeds !== undefined && folder.protocol !== 'file:' ? folder.href : undefined),
    lesson: () => undefined,
    briefs: async () => (briefs ? loadScript<Brief[]>(briefs) : []),
  };
}

/** Defines the elements. Each loads its markup and its behaviour when the page first has one. */
export async function start(script: HTMLScriptElement): Promise<void> {
  Object.assign(host, await hostOf(script));
  const sheet = new URL(`player.css${new URL(script.src).search}`, script.src).href;
  const page = { path: location.pathname };
  if (location.protocol === 'file:' && !host.store && document.querySelector('html.looplab'))
    void import('./disk-warning.ts').then((disk) => disk.warnIfStorageIsApart(script.src));

  await parsed;
  if (document.querySelector('looplab-frame')) await import('../embed/frame.ts');

  defineElement('looplab-sandbox', { sheet }, async (data: SandboxProps) => {
    const [{ sandbox }] = await Promise.all([
      import('../sandbox/markup/sandbox.ts'),
      import('../sandbox/loop-sandbox.ts'),
    ]);
    return sandbox(viewOf(data), page);
  });
  defineElement('looplab-example', { sheet }, async (data: ExampleData) => {
    const [{ example }] = await Promise.all([
      import('../evidence/markup/example.ts'),
      import('../evidence/loop-example.ts'),
    ]);
    return example(data);
  });
  defineElement('looplab-exercise', { sheet }, async (data: ExerciseData) => {
    const [{ exercise }] = await Promise.all([
      import('../exercises/markup/exercise.ts'),
      import('../exercises/loop-exercise.ts'),
    ]);
    return exercise(data, page);
  });
  defineElement('looplab-contents', { sheet }, async (data: CourseOutline) =>
    (await import('./contents.ts')).contents(data),
  );
  defineElement('looplab-progress', { sheet }, async (data: CourseOutline) => {
    const [{ progressPanel }] = await Promise.all([
      import('../progress/markup.ts'),
      import('../progress/loop-progress.ts'),
    ]);
    return progressPanel(data);
  });
  defineElement('looplab-trace', { sheet }, async (data: TraceData) => {
    const [{ traceViewer }] = await Promise.all([
      import('../sandbox/markup/trace.ts'),
      import('../sandbox/loop-trace.ts'),
    ]);
    return traceViewer(data);
  });
}
