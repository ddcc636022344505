/** What the library asks where Node's `util.inspect` asks V8: see `scripts/libraries/inspect-edits.ts`. */

import { type PrintingSwitches, printingSwitches } from '../../core/profile/printing.ts';
import { DEFAULT_MAJOR } from '../../core/profile/versions.ts';
import { authorOf } from '../../language/index.ts';
import { current } from './current.ts';
import { bareNameOf, KINDS, tagOf } from './kinds.ts';
import { type HookOptions, LENT_HOOKS } from './lent-classes.ts';
import { checkListing } from './listing.ts';
import { checkKindIsOldEnough, checkTextIsOldEnough } from './old-nodes.ts';
import {
  builtInClassOf,
  hasTrueHook,
  LANGUAGE_CLASSES,
  opaqueName,
  partsOfProgramProxy,
  sealedName,
} from './opaque.ts';
import { INSPECT } from './symbols.ts';

interface Binding {
  readonly constants: { readonly kPending: symbol; readonly kRejected: symbol };
}

const style = (): PrintingSwitches => current?.profile.printing ?? printingSwitches(DEFAULT_MAJOR);

export const HOST = {
  types: KINDS,
  builtInNames: LANGUAGE_CLASSES,
  style,

  completing: (binding: Binding): object => ({
    ...binding,
    getPromiseDetails(promise: object): unknown[] {
      const { kPending, kRejected } = binding.constants;
      const { state = 'pending', value } = current?.language.promiseState(promise) ?? {};
      return [{ pending: kPending, rejected: kRejected, fulfilled: undefined }[state], value];
    },
    getProxyDetails(value: object, wantsHandler: boolean): unknown {
      const parts = partsOfProgramProxy(value);
      return wantsHandler ? parts : parts?.[0];
    },
    getConstructorName: bareNameOf,
  }),

  /** The program's own hook always counts. One of the loop's may have been meant for a parent class. */
  hookOf(value: object): unknown {
    const hook: unknown = Reflect.get(value, INSPECT);
    if (typeof hook === 'function' && authorOf(hook) === 'program') return hook;
    const name = builtInClassOf(value);
    if (Object.hasOwn(LENT_HOOKS, name)) return LENT_HOOKS[name];
    return hasTrueHook(name) || KINDS.isNativeError(value) ? hook : undefined;
  },

  /** Asked before an object is printed by its properties. Undefined lets that go ahead. */
  instead(
    value: object,
    { showHidden = false }: HookOptions,
    isTooDeep: boolean,
  ): string | undefined {
    // Only its name shows, as in the warning of too many listeners.
    if (isTooDeep && '_events' in value)
      return tagOf(value) === 'process' ? '[process]' : undefined;
    if (current?.hasHarness) {
      const isHidden = typeof value !== 'function' && opaqueName(value) !== undefined;
      return isHidden ? `${builtInClassOf(value)} {}` : undefined;
    }
    const name = opaqueName(value) ?? sealedName(value, showHidden);
    if (name !== undefined) current?.unmodelled(`printing ${name}`);
    checkKindIsOldEnough(value);
    return undefined;
  },

  tagged: (name: string, tag: string, size: string): string =>
    name === tag ? `${name}${size} ` : `${name}${size} [${tag}] `,

  sizeKey(holder: object, key: string, options?: HookOptions): string {
    const isPlain = !style().bracketsByteLength && !KINDS.isTypedArray(holder);
    const [text, colour] = isPlain ? [key, 'name'] : [`[${key}]`, 'string'];
    return options ? options.stylize(text, colour) : text;
  },

  checkText: checkTextIsOldEnough,
  checkJson: (value: unknown): void => checkListing('json', value),
};
