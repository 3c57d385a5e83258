import type { Decided, MadeBy } from '../core/coach.ts';
import type { Outcome, Seat } from '../core/game.ts';
import { type Match, playthroughsOf } from './model/match.ts';
import { seatOf } from './model/seats.ts';
import type { PlayerId } from './secrets.ts';

/** What anyone with a playthrough's id may know of it. The state itself stays behind. */
export interface GameRecord {
  readonly id: string;
  readonly names: readonly string[];
  readonly outcomes: readonly Outcome[] | undefined;
  readonly movedAt: number;
  /** The seat that this browser had in it. Seats may have changed hands or places since. */
  seatOf(player: PlayerId | undefined): Seat | undefined;
  view(): unknown;
  replay(part: number, step: number): unknown;
  /** How many parts the coach can look at, and the decisions in one of them. */
  readonly finishedParts: number;
  questions(part: number): Decided[];
  /** Undefined for a move that the seat's own person, or its own bot, made. */
  madeBy(decision: Decided, part: number): MadeBy | undefined;
}

export function recordOf(match: Match, id: string): GameRecord | undefined {
  const playthrough = playthroughsOf(match).find((each) => each.id === id);
  if (!playthrough) return undefined;
  const { game } = match;
  const { names, outcomes, movedAt, state, excused, takenOver, finishers = [] } = playthrough;
  return {
    id,
    names,
    outcomes,
    movedAt,
    seatOf: (player) => {
      const name = match.seats[(seatOf(match.seats, player) ?? 0) - 1]?.name ?? '';
      return (player && finishers.indexOf(player) + 1) || names.indexOf(name) + 1 || undefined;
    },
    view: () => game.view(state, 'spectator'),
    replay: (part, step) => game.replay?.(state, part, step),
    finishedParts: game.coach?.finishedParts(state) ?? 0,
    questions: (part) => game.coach?.questions(state, part) ?? [],
    madeBy: ({ seat, prompt }, part) =>
      excused.find((each) => each.seat === seat && each.prompt === prompt)?.madeBy ??
      (part <= (takenOver?.[seat] ?? 0) ? 'predecessor' : undefined),
  };
}
