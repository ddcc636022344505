import type { TracedRun } from '../../grader/briefs/brief.ts';
import { DEFAULT_POOL_SIZE } from '../../grader/briefs/setup.ts';
import { embeddedData, find } from '../shared/dom.ts';
import { narrate } from './model/narrate.ts';
import { narrateReal } from './model/narrate-real.ts';
import { Notices } from './view/notices.ts';
import { SourceFiles } from './view/source-files.ts';
import { NOT_RUN, Visualiser } from './view/visualiser.ts';

/** Shows a given trace. It runs nothing and stores nothing. */
class LoopTrace extends HTMLElement {
  constructor() {
    super();
    const { poolSize = DEFAULT_POOL_SIZE, ...run } = embeddedData<TracedRun>('trace', this);
    const result = { ...NOT_RUN, ...run };
    const sources = new SourceFiles(find(this, '.sources'), find(this, '.toolbar select'));
    new Visualiser(this, sources, run.isReal ? narrateReal : narrate).load(result, poolSize);
    const notices = new Notices(this);
    notices.remark(result.notes);
    notices.status(result.exitCode === null ? 'did not exit' : `exit status ${result.exitCode}`);
  }
}

customElements.define('loop-trace', LoopTrace);
