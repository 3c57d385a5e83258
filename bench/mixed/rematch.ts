import type { Entry } from './sample.ts';

const SEATS = [1, 2, 3, 4];
const HAND_SIZE = 8;

/** A game as the table's nth rematch. Each moves the first dealer on by a seat, so the hands and moves go with it. */
export function replayed(game: readonly Entry[], id: string, rematches: number): Entry[] {
  const shift = rematches % SEATS.length;
  const votes = rematches === 0 ? [] : SEATS.map((seat) => ({ event: { type: 'rematch', seat } }));
  const play = game.map(({ event, draws }) => ({
    event: {
      ...event,
      ...(event.type === 'start' && { id }),
      ...(event.seat !== undefined && { seat: ((event.seat - 1 + shift) % SEATS.length) + 1 }),
    },
    ...(draws && { draws: withHandsShifted(draws, shift) }),
  }));
  return [...votes, ...play];
}

/** Each draw picks one of the cards that remain, and the first eight go to seat 1. */
function withHandsShifted(draws: readonly number[], seats: number): number[] {
  const remaining = [...draws.keys()];
  const deck = draws.flatMap((draw) => remaining.splice(draw, 1));
  const cut = deck.length - seats * HAND_SIZE;
  const shifted = [...deck.slice(cut), ...deck.slice(0, cut)];
  return shifted.map((card, index) => shifted.slice(index).filter((other) => other < card).length);
}
