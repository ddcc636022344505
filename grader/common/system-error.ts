/** What the system's error codes mean, in words for people. */
const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'it does not exist. Check the path',
  EISDIR: 'it is a folder. Name a file',
  ENOTDIR: 'a file is in the place of a folder. Check the path',
  EEXIST: 'a file is in the place of a folder. Check the path',
  EACCES: 'permission was denied. Check its owner and mode',
  EPERM: 'permission was denied. Close any program that has it open',
  EBUSY: 'another program has it open. Close that program',
  ENOSPC: 'the disk is full. Free some space',
  EDQUOT: 'your share of the disk is used up. Free some space',
  EFBIG: 'the file would be larger than the system allows. Raise that limit',
  EROFS: 'the disk is read-only. Choose another place',
};

export function isSystemError(error: unknown): error is NodeJS.ErrnoException {
  return error instanceof Error && 'code' in error;
}

export function systemCause({ code = '', message }: NodeJS.ErrnoException): string {
  return CAUSES[code] ?? message;
}
