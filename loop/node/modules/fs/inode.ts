/** A file or a folder, apart from its name. */
export class Inode {
  readonly number: number;
  readonly isDirectory: boolean;
  readonly createdAt: number;
  modifiedAt: number;
  size: number;
  /** Longer than `size`, and zero beyond it, so that appending does not copy the file each time. */
  private storage: Uint8Array;

  constructor(
    number: number,
    isDirectory: boolean,
    now: number,
    bytes: Uint8Array = new Uint8Array(),
  ) {
    this.number = number;
    this.isDirectory = isDirectory;
    this.createdAt = now;
    this.modifiedAt = now;
    this.storage = bytes;
    this.size = bytes.length;
  }

  /** A copy of up to `length` bytes. */
  read(position: number, length: number): Uint8Array {
    return this.storage.slice(position, Math.min(position + length, this.size));
  }

  write(position: number, bytes: Uint8Array, now: number): void {
    this.resize(Math.max(this.size, position + bytes.length), now);
    this.storage.set(bytes, position);
  }

  resize(size: number, now: number): void {
    if (size > this.storage.length) {
      const larger = new Uint8Array(Math.max(size, this.storage.length * 2));
      larger.set(this.storage);
      this.storage = larger;
    }
    this.storage.fill(0, size, this.size);
    this.size = size;
    this.modifiedAt = now;
  }
}
