/** A zip's entries, each unpacked and checked by itself, so that one bad entry spoils no other. */
import { isUtf8 } from 'node:buffer';
import CRC32 from 'crc-32';
import { inflateSync } from 'fflate';
import yauzl, { type Entry } from 'yauzl';
import { InputError } from '../common/input-error.ts';
import { LIMITS } from './limits.ts';

export interface ZipEntry {
  readonly name: string;
  /** As the zip's directory states it. `unpack` never returns more. */
  readonly size: number;
  unpack(): Uint8Array;
}

const STORED = 0;
const DEFLATED = 8;

export async function zipEntries(bytes: Uint8Array): Promise<ZipEntry[]> {
  const zip = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const entries: ZipEntry[] = [];
  try {
    const options = { decodeStrings: false, validateEntrySizes: false };
    const directory = await yauzl.fromRandomAccessReaderPromise(
      new Bytes(zip),
      zip.length,
      options,
    );
    if (directory.entryCount > LIMITS.zipEntries) {
      throw new InputError(`The zip has over ${LIMITS.zipEntries} files, the limit. Split it.`);
    }
    for await (const entry of directory.eachEntry()) entries.push(entryOf(zip, entry));
    return entries;
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError('The file is damaged, or is no zip. Download or save it again.');
  }
}

/** yauzl's own reader of a buffer waits a turn for every read, which a large class would feel. */
class Bytes extends yauzl.RandomAccessReader {
  private readonly zip: Buffer;

  constructor(zip: Buffer) {
    super();
    this.zip = zip;
  }

  override read(
    target: Buffer,
    offset: number,
    length: number,
    position: number,
    done: (error: Error | null, copied?: number) => void,
  ): void {
    done(null, this.zip.copy(target, offset, position, position + length));
  }
}

function entryOf(zip: Buffer, entry: Entry): ZipEntry {
  const { compressedSize, uncompressedSize, compressionMethod, crc32 } = entry;
  const header = entry.relativeOffsetOfLocalHeader;
  const isReadable = !entry.isEncrypted() && [STORED, DEFLATED].includes(compressionMethod);
  const contents = (): Uint8Array => {
    // The data follows a header of 30 bytes, which ends with the lengths of two more fields.
    const start = header + 30 + zip.readUInt16LE(header + 26) + zip.readUInt16LE(header + 28);
    const packed = zip.subarray(start, start + compressedSize);
    if (compressionMethod === STORED) return packed;
    return inflateSync(packed, { out: new Uint8Array(uncompressedSize) });
  };
  return {
    name: nameOf(entry),
    size: Math.max(compressedSize, uncompressedSize),
    unpack() {
      if (!isReadable) {
        throw new InputError('The file has a password, or is packed in a rare way. Zip it again.');
      }
      let cause: unknown;
      try {
        const bytes = contents();
        if (CRC32.buf(bytes) >>> 0 === crc32) return bytes;
      } catch (error) {
        cause = error;
      }
      throw new InputError('The file is damaged inside the zip. Download it again.', { cause });
    },
  };
}

/** Canvas and macOS write UTF-8 names without saying so, and Windows writes backslashes. */
function nameOf({ fileNameRaw, generalPurposeBitFlag, extraFields }: Entry): string {
  return isUtf8(fileNameRaw)
    ? fileNameRaw.toString().replaceAll('\\', '/')
    : yauzl.getFileNameLowLevel(generalPurposeBitFlag, fileNameRaw, extraFields, false);
}
