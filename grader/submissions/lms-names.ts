/** How Canvas and Moodle name what they put in a bulk download. */
import type { Sender } from './submission.ts';

export interface Owner extends Sender {
  readonly flaggedLate?: boolean;
}

export interface LmsName {
  readonly owner: Owner;
  /** The name that the student gave the file; empty for a folder. */
  readonly original: string;
  /** Canvas numbers files as they are uploaded. */
  readonly upload?: number;
  /** The id of a Canvas quiz's question. */
  readonly question?: string;
}

// lastfirst[_LATE]_userid_fileid_original.ext, or …_userid_text.html for a text entry.
const CANVAS =
  /^(?:(?!LATE_)(.*?)_)??(LATE_)?(\d+|anon_[A-Za-z0-9]+)_(?:(\d+)_(.+)|((?:text|link)\.html))$/;
// last_firstUSERID_question_questionid_fileid_original.ext
const CANVAS_QUIZ = /^((?:(?!_\d+_\d+_).)*?)(\d+)_question_(\d+)_(\d+)_(.+)$/;
// Full Name_participant_assignsubmission_plugin, then _original.ext when there are no folders.
const MOODLE = /^(.+?)_(\d+)_assignsubmission_[a-z]+(?:_(.*))?$/;
// The date in quiz_2026_03_02.csv is not Canvas's user id and file id.
const DATED = /^(?:(?!_\d+_).)*_20\d\d_\d\d?_\d\d?\D/;

export const participant = (number: string): string => `Participant ${number}`;

export function readLmsName(fileName: string): LmsName | undefined {
  if (!fileName.includes('_')) return undefined;
  const moodle = MOODLE.exec(fileName);
  if (moodle) {
    const [, name, number = '', original = ''] = moodle;
    const ids = [{ kind: 'moodle', value: participant(number), vouched: true }];
    // Under anonymous marking, everyone is called Participant.
    const known = name === 'Participant' ? undefined : name;
    return { owner: { student: `${name}_${number}`, name: known, ids }, original };
  }
  const quiz = CANVAS_QUIZ.exec(fileName);
  if (quiz) {
    const [, name = '', id = '', question, upload, original = ''] = quiz;
    const owner = canvasOwner(name.replaceAll('_', ''), id);
    return { owner, original, question, upload: Number(upload) };
  }
  const canvas = CANVAS.exec(fileName);
  if (!canvas || DATED.test(fileName)) return undefined;
  const [, name, late, id = '', upload = 0, original, entry = ''] = canvas;
  const owner = { ...canvasOwner(name, id), flaggedLate: !!late };
  return { owner, original: original ?? entry, upload: Number(upload) };
}

function canvasOwner(name: string | undefined, id: string): Owner {
  const ids = [{ kind: 'canvas', value: id, vouched: true }];
  return { student: name ? `${name}_${id}` : id, ids };
}
