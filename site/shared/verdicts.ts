import type { Verdict } from '../../grader/marking/mark.ts';
import { badge, type Tone } from './dom.ts';

export const VERDICT_TONES: Record<Verdict, Tone> = {
  correct: 'good',
  possible: 'warn',
  unlikely: 'warn',
  wrong: 'bad',
  missing: '',
  unmarked: 'warn',
};

export const verdictBadge = (verdict: Verdict) => badge(VERDICT_TONES[verdict], verdict);

export const verdictTitle = (verdict: Verdict): string =>
  verdict === 'unmarked' ? 'Not marked' : verdict.replace(/./, (first) => first.toUpperCase());
