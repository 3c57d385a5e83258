/** A deal as far as it has been filled in. A complete one has the fields of a move. */
export interface Draft {
  readonly contract?: string | undefined;
  /** In seat order, null where nothing has been pressed. */
  readonly counts?: readonly (number | null)[];
  readonly card?: number;
  readonly trick?: number;
  readonly together?: boolean;
  readonly passes?: number;
}

const UNPRESSED = [null, null, null, null];

/** The counts that were pressed, and those that follow from them and from their `total`. */
export function countsOf({ counts = UNPRESSED }: Draft, total: number | undefined): readonly (number | null)[] {
  const blanks = counts.filter((count) => count === null).length;
  if (total === undefined) return blanks === 1 && !counts.includes(0) ? counts.map((count) => count ?? 0) : counts;
  const rest = total - sumOf(counts);
  return rest === 0 || (blanks === 1 && rest > 0) ? counts.map((count) => count ?? rest) : counts;
}

export function sumOf(counts: readonly (number | null)[]): number {
  return counts.reduce<number>((sum, count) => sum + (count ?? 0), 0);
}

/** Without a total these are cards left, and only one player can be out. */
export function withCount(draft: Draft, index: number, count: number, total: number | undefined): Draft {
  const isOut = total === undefined && count === 0;
  const others = (draft.counts ?? UNPRESSED).map((each) => (isOut && each === 0 ? null : each));
  return { ...draft, counts: others.map((each, at) => (at === index ? count : each)) };
}

export function withTaker(draft: Draft, field: 'card' | 'trick', seat: number): Draft {
  const next = { ...draft, [field]: seat };
  return next.card === next.trick ? next : { ...next, together: false };
}
