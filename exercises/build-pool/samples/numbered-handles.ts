type Task = () => void;

export const createLoop = (kernel: { now(): number; wait(ms: number): object[]; start(job: object): void; threads: number }) => {
  let serial = 0;
  let busy = 0;
  const timers = new Map<number, { due: number; task: Task }>();
  const immediates = new Map<number, Task>();
  const soon: Record<'tick' | 'micro', Task[]> = { tick: [], micro: [] };
  const queued: object[] = [];
  const owners = new WeakMap<object, Task>();

  const drain = (): void => {
    for (const name of ['tick', 'micro'] as const) {
      for (let index = 0; index < soon[name].length; index++) soon[name][index]();
      soon[name] = [];
    }
    if (soon.tick.length) drain();
  };
  const perform = (task?: Task): void => {
    task?.();
    drain();
  };
  const byDeadline = () => [...timers].sort(([, a], [, b]) => a.due - b.due);

  const turn = (): void => {
    // Jobs are started only here, just before the loop can sleep.
    while (busy < kernel.threads && queued.length) {
      busy++;
      kernel.start(queued.shift()!);
    }
    const [first] = byDeadline();
    const timeout = immediates.size ? 0 : first ? Math.max(first[1].due - kernel.now(), 0) : Infinity;
    for (const job of kernel.wait(timeout)) {
      busy--;
      perform(owners.get(job));
    }
    for (const id of [...immediates.keys()]) {
      const task = immediates.get(id);
      immediates.delete(id);
      perform(task);
    }
    const now = kernel.now();
    for (const [id, { due, task }] of byDeadline()) if (due <= now && timers.delete(id)) perform(task);
  };

  return {
    setTimeout: (task: Task, ms: number) => (timers.set(++serial, { due: kernel.now() + Math.max(ms, 1), task }), serial),
    clearTimeout: (id: number) => timers.delete(id),
    setImmediate: (task: Task) => (immediates.set(++serial, task), serial),
    clearImmediate: (id: number) => immediates.delete(id),
    nextTick: (task: Task) => soon.tick.push(task),
    queueMicrotask: (task: Task) => soon.micro.push(task),
    submit: (job: object, task: Task) => (owners.set(job, task), queued.push(job)),
    run(main: Task) {
      perform(main);
      while (timers.size + immediates.size + busy + queued.length) turn();
    },
  };
};
