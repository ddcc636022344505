/** A gradebook in each format that a destination wants. */

import { batches, type Content } from '../common/files.ts';
import type { Gradebook } from '../grading/gradebook.ts';
import type { Destination } from './destination.ts';
import { FILE_NAMES, RENDERERS, type ReportFormat, UPLOADS, type UploadTarget } from './formats.ts';
import { type Upload, UploadNeeds } from './upload.ts';

export interface Rendering {
  /** With the notes and problems that the LMS files brought. */
  readonly book: Gradebook;
  has(format: ReportFormat): boolean;
  render(format: ReportFormat): Content;
  /** As `render`, for a file that Excel may open. */
  forFile(format: ReportFormat): Content;
}

const isLms = (format: ReportFormat): format is UploadTarget => format in UPLOADS;

/** An LMS file that was asked for stops the run if it cannot be made. Any other gets a note. */
export function renderingOf(
  marked: Gradebook,
  { printed, file, folder, canvas }: Destination,
): Rendering {
  const { lms, assignment } = marked.grading;
  const asked = [printed, file?.format, folder !== undefined && canvas && 'canvas'];
  // Someone who has Canvas is not asked about Moodle.
  const hasCanvas = lms.canvas ?? assignment.canvas;
  const inUse = { canvas: hasCanvas, moodle: !hasCanvas || lms.worksheet || assignment.moodleMax };
  const uploads = new Map<ReportFormat, Upload>();
  const notes = [...marked.notes];
  for (const name of ['canvas', 'moodle'] as const) {
    const isWanted = asked.includes(name) || (folder !== undefined && inUse[name]);
    try {
      if (isWanted) uploads.set(name, UPLOADS[name](marked));
    } catch (error) {
      if (asked.includes(name) || !(error instanceof UploadNeeds)) throw error;
      notes.push(`There is no ${FILE_NAMES[name]}. ${error.message}`);
    }
  }
  const made = [...uploads.values()];
  const book = {
    ...marked,
    notes: [...new Set([...notes, ...made.flatMap((upload) => upload.notes)])],
    problems: [...marked.problems, ...made.flatMap((upload) => upload.problems)],
  };
  const render = (format: ReportFormat) =>
    isLms(format) ? (uploads.get(format)?.csv ?? '') : RENDERERS[format](book);
  return {
    book,
    has: (format) => !isLms(format) || uploads.has(format),
    render,
    forFile(format) {
      if (format !== 'csv' && format !== 'canvas') return render(format);
      const text = [...batches(render(format))].join('');
      // Excel misreads letters beyond ASCII unless a byte-order mark comes first.
      return /\P{ASCII}/u.test(text) ? `\uFEFF${text}` : text;
    },
  };
}
