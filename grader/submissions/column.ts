import { labelKey } from './exercise-names.ts';
import { isFilled } from './sheet.ts';

export interface Column {
  readonly index: number;
  readonly label: string;
  /** Its cells that hold something. */
  readonly values: readonly string[];
}

export const headerKey = ({ label }: Column): string => labelKey(label);

/** What forms and people put where there is no id or name. */
export function isPlaceholder(id: string): boolean {
  return /^(anonymous|anonym|anonyme|an[óô]nimo|anoniem|анонимный|匿名|n\/a|[-–—?.]*)$/i.test(
    id.trim(),
  );
}

export function mostly(values: readonly string[], test: (value: string) => boolean): boolean {
  const sample = values.slice(0, 50).filter((value) => !isPlaceholder(value));
  return sample.filter(test).length > sample.length / 2;
}

export function describeColumn({ label, index }: Column): string {
  return isFilled(label) ? JSON.stringify(label.trim()) : `number ${index + 1} (no header)`;
}
