/** Classes with typos, namesakes, resubmissions and shuffled rows, in each form that grade reads. */
import fc from 'fast-check';
import { writeAnswerExport } from '../../marking/answer-export.ts';
import { toCsv } from '../../reports/csv.ts';
import { xlsx, zip } from '../../submissions/testing/files.ts';
import { isSameName } from '../names.ts';

/** Few, so that namesakes are common, in either order too. */
const WORDS = ['Li', 'Wei', 'Ann', 'Lee', 'José', 'Пётр', 'Kim', 'Maria', 'Mario'];
const SLIPS = [undefined, undefined, undefined, "another's id", "nobody's id", 'name'];

const word = fc.constantFrom(...WORDS);
const handIn = fc.record({
  slip: fc.constantFrom(...SLIPS),
  other: fc.nat(),
  place: fc.nat(),
  turned: fc.boolean(),
});

export const classes = fc
  .array(fc.record({ first: word, last: word, handIns: fc.array(handIn, { maxLength: 3 }) }), {
    minLength: 2,
    maxLength: 7,
  })
  .filter((drawn) => drawn.filter(({ handIns }) => handIns.length > 0).length >= 2)
  .map((drawn) => {
    const people = drawn.map(({ first, last }, index) => ({
      ...{
        first,
        last,
        name: `${first} ${last}`,
        login: `user${index}x`,
        id: `A10${index}`,
        number: 7000 + index,
      },
    }));
    const handIns = drawn
      .flatMap((one, index) => one.handIns.map((details) => ({ ...details, by: people[index] })))
      .map(({ slip, other, turned, by, place }, minute) => {
        // A namesake's id, or an absentee's with nothing beside it, is a slip that leaves no trace.
        const others = people.filter(
          ({ name }, index) =>
            !isSameName(name, by.name) && drawn[index].handIns.some((one) => !one.slip),
        );
        const ids = {
          "another's id": others[other % others.length]?.id,
          "nobody's id": `${by.id}9`,
        };
        const name = turned ? `${by.last}, ${by.first}`.toLowerCase() : by.name;
        return {
          by,
          slip,
          place,
          minute,
          id: ids[slip] ?? by.id,
          name: slip === 'name' ? `${name}n` : name,
        };
      })
      .sort((a, b) => a.place - b.place);
    return { people, handIns };
  });

/** Every hand-in has an answer of its own, which shows whose mark a student was given. */
export const answerOf = ({ by, minute }) => `${by.login} at ${minute}`;

const timeOf = ({ minute }) => `2026-03-02T09:${String(minute).padStart(2, '0')}:00Z`;
const emailOf = ({ by }) => `${by.login}@example.edu`;

export function canvasExport(people) {
  const rows = people.map(({ first, last, number, id, login }) => [
    `${last}, ${first}`,
    number,
    id,
    login,
    'A',
    '',
  ]);
  return toCsv([['Student', 'ID', 'SIS User ID', 'SIS Login ID', 'Section', 'Quiz (1)'], ...rows]);
}

function table(columns, file = 't.csv') {
  return (handIns) => {
    const all = { Timestamp: timeOf, ...columns, ticks: answerOf };
    const rows = [
      Object.keys(all),
      ...handIns.map((one) => Object.values(all).map((cell) => cell(one))),
    ];
    const content = file.endsWith('.xlsx') ? xlsx({ Sheet1: rows }) : toCsv(rows);
    return { files: { [file]: content }, placeOf: (one) => `row ${handIns.indexOf(one) + 2}` };
  };
}

/** An LMS, like a folder, keeps only each student's last upload. */
function uploads(nameOf, pack) {
  return (handIns) => {
    const inOrder = handIns.toSorted((a, b) => a.minute - b.minute);
    const files = Object.fromEntries(inOrder.map((one) => [nameOf(one.by), answerOf(one)]));
    return { files: pack(files), placeOf: ({ by }) => `(${by.number}|${by.login})` };
  };
}

const zipped = (files) => ({ 'c.zip': zip(files) });
const plain = (name) => name.toLowerCase().replace(/[^a-z]/g, '');

function exported(typedOf) {
  return (handIns) => {
    const entries = handIns.map((one) => {
      const answers = { ticks: { text: answerOf(one), savedAt: timeOf(one) } };
      const contents = {
        student: typedOf(one),
        learner: `${one.by.number}-1`,
        exportedAt: timeOf(one),
        answers,
      };
      return [`c/e${handIns.indexOf(one)}.json`, writeAnswerExport(contents)];
    });
    return {
      files: Object.fromEntries(entries),
      placeOf: (one) => `e${handIns.indexOf(one)}.json`,
    };
  };
}

const [id, name] = [(one) => one.id, (one) => one.name];

export const FORMATS = {
  'a form with emails and ids': table({ 'Email Address': emailOf, 'Student ID': id }),
  'a form with ids and a name': table({ 'Student ID': id, Name: name }),
  'a form with only names': table({ 'Your name': name, 'Tutor email': () => 't@example.edu' }),
  'a workbook': table({ Email: emailOf, Name: name, 'Student number': id }, 't.xlsx'),
  'exports with ids': exported(id),
  'exports with names': exported(name),
  folders: uploads(
    ({ login }) => `c/${login}/ticks.txt`,
    (files) => files,
  ),
  'a Canvas download': uploads(
    (by) => `${plain(by.last + by.first)}_${by.number}_9_ticks.txt`,
    zipped,
  ),
  'uploads to a Canvas quiz': uploads(
    (by) => `${plain(by.last)}_${plain(by.first)}${by.number}_question_7001_9_ticks.txt`,
    zipped,
  ),
  'a Moodle download': uploads(
    (by) => `${by.name}_${by.number}_assignsubmission_file/ticks.txt`,
    zipped,
  ),
};
