import { groupBy } from '../common/lists.ts';
import {
  EVIDENCE_FORMAT,
  EVIDENCE_VERSION,
  type Evidence,
  type Model,
  majorOf,
  type ProfileName,
  profileKey,
  type Recording,
  type StoredAnalysis,
  systemOf,
} from '../marking/evidence.ts';

export type ProfileAnalysis = readonly [ProfileName, StoredAnalysis];

const compare = (a: string, b: string): number => Number(a > b) - Number(a < b);

/** The same recordings and analyses give the same evidence, in whatever order they come. */
export function evidenceOf(
  programHash: string,
  recordings: readonly Recording[],
  analyses: readonly ProfileAnalysis[],
): Evidence {
  const place = ({ runtime, id }: Recording): string =>
    `${systemOf(runtime)} ${majorOf(runtime)} ${runtime.node} ${id}`;
  return {
    format: EVIDENCE_FORMAT,
    version: EVIDENCE_VERSION,
    programHash,
    recordings: [
      ...new Map(recordings.map((recording) => [recording.id, recording])).values(),
    ].sort((a, b) => compare(place(a), place(b))),
    models: modelsOf(analyses),
  };
}

/** Adds up evidence for one program. A recording counts once, however many of the parts hold it. */
export function mergeEvidence(programHash: string, parts: readonly Evidence[]): Evidence {
  const fresh = parts.filter((part) => part.programHash === programHash);
  return evidenceOf(
    programHash,
    fresh.flatMap(({ recordings }) => recordings),
    fresh
      .flatMap(({ models }) => models)
      .flatMap(({ profiles, analysis }) => profiles.map((one) => [one, analysis] as const)),
  );
}

/** Each profile keeps its newest loop's analysis, and profiles that agree share one. */
function modelsOf(analyses: readonly ProfileAnalysis[]): Model[] {
  const rows = analyses
    .map(([profile, analysis]) => ({
      profile,
      analysis,
      name: profileKey(profile),
      text: canonicalJson(analysis),
    }))
    .sort(
      (a, b) =>
        compare(a.name, b.name) ||
        b.analysis.loopVersion - a.analysis.loopVersion ||
        Number(a.analysis.stdoutOnly ?? false) - Number(b.analysis.stdoutOnly ?? false) ||
        compare(a.text, b.text),
    )
    .filter(({ name }, index, all) => all[index - 1]?.name !== name);
  return [...groupBy(rows, ({ text }) => text)].map(([text, alike]) => ({
    profiles: alike.map(({ profile }) => profile),
    analysis: JSON.parse(text),
  }));
}

/** With sorted keys, so that an analysis that was read back equals the one that was written. */
function canonicalJson(value: unknown): string {
  return JSON.stringify(value, (_key, item: unknown) =>
    item !== null && typeof item === 'object' && !Array.isArray(item)
      ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => compare(a, b)))
      : item,
  );
}
