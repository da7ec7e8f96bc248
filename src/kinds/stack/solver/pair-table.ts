/** Numbers by pairs of numbers, in one flat array. Once it is full it starts again from nothing. */
export class PairTable {
  /** A slot is the first number plus one, the second, and the value. */
  private slots = new Int32Array(3 * 256);
  private count = 0;
  private readonly mostSlots: number;

  /** `mostSlots` is a power of two. Each takes 12 bytes. */
  constructor(mostSlots: number) {
    this.mostSlots = mostSlots;
  }

  /** -1 if there is none. */
  get(first: number, second: number): number {
    const at = this.placeOf(first, second);
    return this.slots[at] === 0 ? -1 : this.slots[at + 2];
  }

  set(first: number, second: number, value: number): void {
    if (5 * this.count > this.slots.length) this.makeRoom();
    const at = this.placeOf(first, second);
    if (this.slots[at] === 0) this.count++;
    this.slots[at] = first + 1;
    this.slots[at + 1] = second;
    this.slots[at + 2] = value;
  }

  clear(): void {
    this.slots.fill(0);
    this.count = 0;
  }

  private placeOf(first: number, second: number): number {
    const { slots } = this;
    const mask = slots.length / 3 - 1;
    const hash = Math.imul(Math.imul(first, 0x2c1b3c6d) ^ second, 0x9e3779b1);
    for (let slot = (hash ^ (hash >>> 15)) & mask; ; slot = (slot + 1) & mask) {
      const at = 3 * slot;
      if (slots[at] === 0 || (slots[at] === first + 1 && slots[at + 1] === second)) return at;
    }
  }

  private makeRoom(): void {
    const old = this.slots;
    if (old.length >= 3 * this.mostSlots) return this.clear();
    this.slots = new Int32Array(Math.min(4 * old.length, 3 * this.mostSlots));
    this.count = 0;
    for (let at = 0; at < old.length; at += 3)
      if (old[at] !== 0) this.set(old[at] - 1, old[at + 1], old[at + 2]);
  }
}
