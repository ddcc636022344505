import vm from 'node:vm';

/** Plain helpers that a bare context lacks. None of them queues a job. */
const LENT_GLOBALS = {
  URL,
  URLSearchParams,
  TextEncoder,
  TextDecoder,
  structuredClone,
  atob,
  btoa,
};

/** A realm with all that the loop needs, and nothing else of Node's. */
export function newContext(): vm.Context {
  // Without an interceptor in front of it, the global object is as fast as any other.
  return Object.assign(vm.createContext(vm.constants?.DONT_CONTEXTIFY), LENT_GLOBALS);
}
