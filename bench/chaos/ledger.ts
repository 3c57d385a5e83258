import type { Move, Screen } from '../driver/screen.ts';

/** A state of the table as all four see it. No two in one game look alike. */
interface Position {
  readonly key: string;
  readonly betweenDeals: boolean;
  /** By seat, as first seen. */
  readonly hands: Map<number, string>;
  /** Seats that have seen their own "ready" accepted. */
  readonly ready: Set<number>;
  /** The one move that was meant here, however often it was sent. */
  intended?: Move | undefined;
  /** The index of the seat that meant it. */
  mover?: number | undefined;
}

/**
 * All that any player at one table has been shown, in order, kept apart from the server and its journal.
 * A player moves only from a position on their screen, so positions are first seen in the order of play.
 */
export class Ledger {
  /** Moves that a player saw and the server then went back on. */
  lost = 0;
  /** Changes that no intended move explains: a copy or a stale frame was played. */
  unintended = 0;
  /** Hands that differed between two looks at one position. */
  altered = 0;
  readonly #positions: Position[] = [];
  readonly #indexes = new Map<string, number>();
  /** By seat: how far its socket has got. It starts at what anyone had seen when the socket was opened. */
  readonly #floors = new Map<number, number>();

  /** Set from a proposal to take back the last card until all four have seen it carried. */
  #takeBack: 'asked' | 'seen' | undefined;

  get length(): number {
    return this.#positions.length;
  }

  /** The seat whose card led to the latest position, within one deal. */
  get lastCardBy(): number | undefined {
    const before = this.#positions.at(-2);
    return before?.intended?.event === 'play_card' && !this.#positions.at(-1)?.betweenDeals ? before.mover : undefined;
  }

  /** No move is on its way from the latest position. */
  get isUnanswered(): boolean {
    return !this.#positions.at(-1)?.intended;
  }

  opening(seat: number): void {
    this.#floors.set(seat, this.#current);
  }

  isCurrent(seat: number): boolean {
    return this.#floors.get(seat) === this.#current;
  }

  expectTakeBack(): void {
    this.#takeBack = 'asked';
  }

  /** False until someone has seen it carried. The card may then be chosen afresh, and the one before it stands. */
  finishTakeBack(): boolean {
    if (this.#takeBack !== 'seen') return false;
    this.#takeBack = undefined;
    this.#indexes.delete((this.#positions.pop() as Position).key);
    (this.#positions.at(-1) as Position).intended = undefined;
    for (const position of this.#positions.slice(-2)) position.mover = undefined;
    return true;
  }

  get #current(): number {
    return this.length - (this.#takeBack === 'seen' ? 2 : 1);
  }

  observe(seat: number, screen: Screen): void {
    const key = keyOf(screen);
    const index = this.#indexes.get(key) ?? this.#advance(key, screen);
    const floor = Math.min(this.#floors.get(seat) ?? 0, this.length - 1);
    if (this.#takeBack && index === this.length - 2) this.#takeBack = 'seen';
    else if (index < floor) this.#rewind(index);
    else if (this.#takeBack && index > floor) this.lost++;
    this.#floors.set(seat, index);

    const { hands, ready, betweenDeals } = this.#positions[index] as Position;
    const hand = screen.cards.join();
    if ((hands.get(seat) ?? hand) !== hand) this.altered++;
    hands.set(seat, hand);
    if (betweenDeals && !screen.prompt) ready.add(seat);
    else if (ready.delete(seat)) this.lost++;
  }

  /** A player who is asked again after a drop means the same move as before. */
  intend(seat: number, screen: Screen, move: Move): Move {
    const position = this.#positions[this.#indexes.get(keyOf(screen)) ?? -1];
    if (!position || position.betweenDeals) return move;
    position.mover = seat;
    position.intended ??= move;
    return position.intended;
  }

  #advance(key: string, screen: Screen): number {
    const last = this.#positions.at(-1);
    if (last && !explains(last, screen)) this.unintended++;
    const betweenDeals = screen.phase === 'playing' && !screen.turn;
    this.#indexes.set(key, this.length);
    return this.#positions.push({ key, betweenDeals, hands: new Map(), ready: new Set() }) - 1;
  }

  #rewind(index: number): void {
    for (const { key } of this.#positions.splice(index + 1)) {
      this.#indexes.delete(key);
      this.lost++;
    }
  }
}

function keyOf({ phase, deal, turn, centre }: Screen): string {
  return `${phase} ${deal} ${turn} ${centre}`;
}

/** Between deals the game also goes on by itself, after a while. */
function explains({ betweenDeals, intended }: Position, next: Screen): boolean {
  if (!intended) return betweenDeals;
  return intended.event !== 'play_card' || next.hasInCentre(intended.card);
}
