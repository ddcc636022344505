/** How Canvas and Moodle name what they put in a bulk download. */

export interface Owner {
  readonly student: string;
  readonly name?: string;
  readonly aliases: readonly string[];
  readonly flaggedLate?: boolean;
}

export interface LmsName {
  readonly owner: Owner;
  /** The name that the student gave the file; empty for a folder. */
  readonly original: string;
}

// lastfirst[_LATE]_userid_fileid_original.ext, or …_userid_text.html for a text entry.
const CANVAS =
  /^(?:(?!LATE_)(.+?)_)??(LATE_)?(\d+|anon_[A-Za-z0-9]+)_(?:(?:\d+|question_\d+_\d+)_(.+)|((?:text|link)\.html))$/;
// Full Name_participant_assignsubmission_plugin, then _original.ext when there are no folders.
const MOODLE = /^(.+)_(\d+)_assignsubmission_[a-z]+(?:_(.*))?$/;
// A date in a name, as in quiz_2026_03_02.csv, is not a user and a file.
const DATED = /^(?:(?!_\d+_).)*_20\d\d_\d\d?_\d\d?\D/;

export function readLmsName(fileName: string): LmsName | undefined {
  if (!fileName.includes('_')) return undefined;
  const moodle = MOODLE.exec(fileName);
  if (moodle) {
    const [, name, participant, original = ''] = moodle;
    const aliases = [`Participant ${participant}`];
    return { owner: { student: `${name}_${participant}`, name, aliases }, original };
  }
  const canvas = CANVAS.exec(fileName);
  if (!canvas || DATED.test(fileName)) return undefined;
  const [, name, late, id = '', upload, entry = ''] = canvas;
  const student = name ? `${name}_${id}` : id;
  return { owner: { student, aliases: [id], flaggedLate: !!late }, original: upload ?? entry };
}
