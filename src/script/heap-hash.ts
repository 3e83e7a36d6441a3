import { mixWord } from '../engine/hash';

/** Hashes the contents of the object at an address. */
export type Visitor = (address: number) => void;

/**
 * Hashes the objects in a VM's memory by their contents, starting from roots. The raw bytes would not do: equal states
 * lie at different addresses in Node and in a browser, with leftovers between them. This only reads the memory.
 */
export class HeapHash {
  private hash = 0;
  /** Objects are numbered in the order in which they are met. The number stands in for the address. */
  private readonly numbers = new Map<number, number>();
  private readonly toVisit: [address: number, visit: Visitor][] = [];
  private readonly textHashes = new Map<number, number>();
  private readonly bytes: Uint8Array;
  private readonly words: Int32Array;

  constructor(memory: ArrayBufferLike) {
    this.bytes = new Uint8Array(memory);
    this.words = new Int32Array(memory);
  }

  wordAt(address: number): number {
    return this.words[address >> 2]!;
  }

  byteAt(address: number): number {
    return this.bytes[address]!;
  }

  add(word: number): void {
    this.hash = mixWord(this.hash, word);
  }

  addBytes(address: number, length: number): void {
    this.add(this.hashBytes(address, length));
  }

  /** For bytes that many values share. They are read only once. */
  addText(address: number, length: number): void {
    const hash = this.textHashes.get(address) ?? this.hashBytes(address, length);
    this.textHashes.set(address, hash);
    this.add(hash);
  }

  /** Adds a reference, which may be null. Its object is visited later, and once, so cycles and long chains are safe. */
  addObject(address: number, visit: Visitor): void {
    if (address !== 0 && !this.numbers.has(address)) this.numbers.set(address, this.toVisit.push([address, visit]));
    this.add(this.numbers.get(address) ?? 0);
  }

  finish(): number {
    for (const [address, visit] of this.toVisit) visit(address);
    return this.hash;
  }

  private hashBytes(address: number, length: number): number {
    let hash = mixWord(1, length);
    for (let at = address; at < address + length; at++) hash = mixWord(hash, this.bytes[at]!);
    return hash;
  }
}
