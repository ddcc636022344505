/**
 * For a process whose neighbours keep the other cores busy. Each run of the loop builds its modules
 * afresh, so Node 20 throws away most of what it optimises early. Later ones do well untold, and
 * refuse to start with a flag that they do not know.
 */
export const ONE_CORE_FLAGS: readonly string[] = process.versions.node.startsWith('20.')
  ? [
      '--interrupt-budget=1000000',
      '--no-turbo-inlining',
      '--single-threaded-gc',
      '--min-semi-space-size=16',
    ]
  : [];
