import {
  EVIDENCE_FORMAT,
  EVIDENCE_VERSION,
  type Evidence,
  type StoredAnalysis,
} from '../../../grader/marking/evidence.ts';
import type { PredictionMark } from '../../../grader/marking/mark.ts';
import { markPrediction, type Question } from '../../../grader/marking/prediction.ts';
import { RACE_COST } from '../../../loop/core/orders.ts';
import { DEFAULT_MAJOR, RELEASES } from '../../../loop/core/profile/versions.ts';

/**
 * Marks by the grader's rules where no real run exists: the loop's cheap orders take the place of
 * the runs. The version below only ties the two halves of this record together; it is never shown.
 */
export function markByLoop(
  answer: string,
  analysis: StoredAnalysis,
  question: Question,
): PredictionMark {
  const profile = {
    major: DEFAULT_MAJOR,
    platform: 'linux',
    uv: RELEASES[DEFAULT_MAJOR].uv,
  } as const;
  const orders = analysis.orders
    .filter(({ cost }, index) => index === 0 || cost <= RACE_COST)
    .map((order) => ({ ...order, plain: 1, provoked: 0 }));
  const runtime = { ...RELEASES[profile.major], platform: profile.platform, arch: '' };
  const record: Evidence = {
    format: EVIDENCE_FORMAT,
    version: EVIDENCE_VERSION,
    programHash: '',
    recordings: [{ id: 'loop', runtime, orders }],
    models: [{ profiles: [profile], analysis }],
  };
  return markPrediction(answer, record, profile, question);
}
