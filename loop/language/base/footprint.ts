/**
 * A summary of the code that has run, kept for a program with a harness. The search compares
 * footprints to recognise a loop that only polls.
 */
export class Footprint {
  /** A hash of the learner's statements and assignments that have run since it was last set to 0. */
  path = 0;
  /** The learner's line that ran last. */
  line = 0;
  /** How often the harness has done more than read a value. */
  effects = 0;

  at(line: number, position: number): void {
    this.line = line;
    this.path = (Math.imul(this.path, 31) + position + 1) | 0;
  }
}
