/** Why a search ended, where more time would have taken it further. Each is a clause of its reason. */
export const BOUNDS = {
  work: 'the program has too many schedules to try them all',
  time: 'it ran out of time',
  budget: 'its time budget ran out',
} as const;

/** Reasons are stored with evidence and printed as JSON, so the bound has no field of its own. */
export const wantsMoreTime = (incompleteReason: string): boolean =>
  Object.values(BOUNDS).some((clause) => incompleteReason.includes(clause));
