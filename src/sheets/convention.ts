/** A cell's value, which is `null` when the cell is empty, or why it has none. */
export type Converted<Value = string> =
  { value: Value | null; problem?: undefined } | { value?: undefined; problem: string };

/** What a cell means under each convention that it fits. */
export type Readings<Name extends string> = [convention: Name, value: string][];

/** Which of two ways of writing a column follows: the one stated, or else the only one that its cells prove. */
export class Convention<Name extends string> {
  private readonly proven = new Set<Name>();

  constructor(
    private readonly flag: string,
    private readonly stated: Name | undefined,
  ) {}

  observe([first, second]: Readings<Name>): void {
    if (first && !second) this.proven.add(first[0]);
  }

  /** `shown` is the cell as a message names it, and `invalid` what to say of one that fits no convention. */
  choose([first, second]: Readings<Name>, shown: string, invalid: string): Converted {
    if (!first) return { problem: `${shown} ${invalid}` };
    if (!second) {
      if (!this.stated || this.stated === first[0]) return { value: first[1] };
      return { problem: `${shown} does not fit ${this.flag} ${this.stated}` };
    }
    const settled = this.stated ?? (this.proven.size === 1 ? [...this.proven][0] : undefined);
    if (settled || first[1] === second[1]) return { value: (settled === second[0] ? second : first)[1] };
    const choices = `${this.flag} ${first[0]} or ${this.flag} ${second[0]}`;
    return { problem: `${shown} could be ${first[1]} or ${second[1]}: say which with ${choices}` };
  }
}
