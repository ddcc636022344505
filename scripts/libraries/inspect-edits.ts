/**
 * The library is Node's newest `util.inspect`, with guesses where Node asks V8. These edits make it
 * ask `host` (`loop/node/printing/host.ts`) instead, and wherever versions of Node differ. It ships
 * only minified, hence the short names.
 */
// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these strings are source code
import type { Edit } from './edits.ts';

const EDITS: [find: string, put: string][] = [
  ['Proxy:Me}=n(727)', 'Proxy:Me}=host.completing(n(727))'],
  ['isBigIntObject:yn}=n(499)', 'isBigIntObject:yn}=host.types'],
  ['removeColors:De}=n(101)', 'removeColors:De}={...n(101),isError:host.types.isNativeError}'],
  ['f(yt(ve),', 'f(host.builtInNames,'],
  ['const n=e[Ne];', 'const n=host.hookOf(e);'],
  [
    'let u=function(t,e,o,i){',
    'let u=host.instead(e,t,null!==t.depth&&o>t.depth)??function(t,e,o,i){',
  ],
  // Proxies.
  ['c=je(e=c,!1),s+=1', 'e=c,c=host.style().marksProxies?je(e,!1):void 0,s+=1'],
  ['if(0!==s)for(let e=0;e<s;e++)u=', 'if(host.style().marksProxies)for(let e=0;e<s;e++)u='],
  // A class's name and its `Symbol.toStringTag`.
  ['let o=`${t}${r} `;', 'if(""!==e&&!host.style().omitsTagInName)return host.tagged(t,e,r);$&'],
  // Keys.
  ['s=null!==It(Ln,r)?', 's=!1===i.enumerable&&host.style().bracketsSymbolKeys?r:null!==It(Ln,r)?'],
  ['{ [byteLength]: ', '{ ${host.sizeKey(e,"byteLength")}: '],
  ['${t.stylize(`[${r}]`,"string")}: ', '${host.sizeKey(e,r,t)}: '],
  [
    'return!1===i.enumerable&&(s=',
    'return(!1===i.enumerable||"symbol"==typeof r&&host.style().bracketsSymbolKeys)&&(s=',
  ],
  // A function is no key: making it one would ask for its source.
  ['const e=Nn.colors[n];', 'const e="string"==typeof n?Nn.colors[n]:void 0;'],
  ['nr(n,t,0)}Nn.custom', 'host.checkText(nr(n,t,0))}Nn.custom'],
  ['function Br(t){', '$&host.checkJson(t);'],
];

export const INSPECT_EDITS: Edit[] = EDITS.map(([find, put]) => ({
  file: 'node-inspect-extracted/dist/inspect.js',
  find,
  put,
}));
