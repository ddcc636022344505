import { type Command, Option } from 'commander';
import { readOrders } from '../../check-up/answer.ts';
import { Knowledge } from '../../check-up/knowledge.ts';
import { nextQuestion } from '../../check-up/next-question.ts';
import type { CheckUpPuzzle, Words } from '../../check-up/pool-format.ts';
import { describeOutcome, misconceptionNamed, passagePath } from '../../check-up/wording.ts';
import { type Keyboard, openKeyboard } from '../check-up/keyboard.ts';
import {
  answeredScreen,
  findingScreen,
  INSTRUCTIONS,
  questionScreen,
  SKIP,
  statusScreen,
} from '../check-up/screens.ts';
import { addAnswer, defaultStatePath, readAnswers } from '../check-up/state-file.ts';
import { print, printJson } from '../shared/output.ts';

interface Options {
  readonly state: string;
  readonly status?: boolean;
  readonly json?: boolean;
}

export default function define(command: Command): void {
  command
    .option('--state <file>', 'where your answers are kept', defaultStatePath())
    .option('--status', 'list what has been found and mended, and ask nothing')
    .addOption(new Option('--json', 'the same as --status, as JSON').implies({ status: true }))
    .addHelpText('after', `\n${INSTRUCTIONS}`)
    .action(checkUp);
}

async function checkUp({ state, status, json }: Options): Promise<void> {
  const knowledge = new Knowledge(readAnswers(state));
  if (json) return printJson(statusOf(knowledge));
  if (status) return print(statusScreen(knowledge));
  const keyboard = openKeyboard();
  try {
    await sit(knowledge, state, keyboard);
  } finally {
    keyboard.close();
  }
}

function statusOf({ findings, seen }: Knowledge) {
  const misconceptions = [...findings.values()].map(({ id, mended }) => {
    return { id, title: misconceptionNamed(id).title, mended, passage: passagePath(id) };
  });
  return { answered: seen.length, misconceptions };
}

/** One check-up: each misconception that is held is asked about once, then new ones are sought. */
async function sit(atFirst: Knowledge, path: string, keyboard: Keyboard): Promise<void> {
  const resting = new Set<string>();
  let knowledge = atFirst;
  print(INSTRUCTIONS);
  for (;;) {
    const question = nextQuestion(knowledge, resting);
    const { puzzle, recheck } = question;
    print(`\n${questionScreen(question, knowledge)}\n`);
    const orders = await askAbout(puzzle, keyboard);
    if (!orders) {
      const kept = knowledge.seen.length > 0 ? ` Your answers are in ${path}.` : '';
      return print(`Stopped.${kept} Run the same command to go on.`);
    }
    const answer = { puzzle: puzzle.filename, orders, recheck };
    knowledge = new Knowledge(addAnswer(path, answer));
    const outcome = knowledge.learn(answer);
    if (recheck) resting.add(recheck);

    print(answeredScreen({ puzzle, orders }));
    if (outcome.kind !== 'undecided') print(`\n${describeOutcome(outcome)}`);
    if (outcome.kind === 'named' || outcome.kind === 'still-held')
      print(`\n${findingScreen(outcome.finding, knowledge)}`);
    if (outcome.kind === 'named' || outcome.kind === 'nothing-found') return;
  }
}

async function askAbout(puzzle: CheckUpPuzzle, keyboard: Keyboard): Promise<Words[] | undefined> {
  for (;;) {
    const typed = await keyboard.ask('It prints: ');
    if (typed === undefined) return undefined;
    const orders = typed.trim() === SKIP ? [] : readOrders(typed, puzzle);
    if (typeof orders !== 'string') return orders;
    print(orders);
  }
}
