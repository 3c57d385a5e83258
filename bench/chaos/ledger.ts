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
  intended?: Move;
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

  get length(): number {
    return this.#positions.length;
  }

  opening(seat: number): void {
    this.#floors.set(seat, this.length - 1);
  }

  observe(seat: number, screen: Screen): void {
    const key = keyOf(screen);
    const index = this.#indexes.get(key) ?? this.#advance(key, screen);
    const floor = Math.min(this.#floors.get(seat) ?? 0, this.length - 1);
    if (index < floor) this.#rewind(index);
    this.#floors.set(seat, index);

    const { hands, ready, betweenDeals } = this.#positions[index] as Position;
    const hand = screen.cards.join();
    if ((hands.get(seat) ?? hand) !== hand) this.altered++;
    hands.set(seat, hand);
    if (betweenDeals && !screen.prompt) ready.add(seat);
    else if (ready.delete(seat)) this.lost++;
  }

  /** A player who is asked again after a drop means the same move as before. */
  intend(screen: Screen, move: Move): Move {
    const position = this.#positions[this.#indexes.get(keyOf(screen)) ?? -1];
    if (!position || position.betweenDeals) return move;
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
