import { seeded } from '../../../src/core/random.ts';
import type { Card } from '../../../src/games/speed/rules/deck.ts';
import { speed } from '../../../src/games/speed/rules/game.ts';
import type { Pile, Side } from '../../../src/games/speed/rules/layout.ts';
import type { SpeedMove, SpeedState } from '../../../src/games/speed/rules/state.ts';
import type { SpeedView } from '../../../src/games/speed/rules/view.ts';

export function cards(text = ''): Card[] {
  return text.split(' ').filter(Boolean) as Card[];
}

export function dealt(rounds = 3, seed = 1): SpeedState {
  return speed.start({ seatCount: 2, options: { rounds }, rematches: 0 }, seeded(seed));
}

/** A race under way. A side is `hand / draw pile` and a pile is `centre / replacements`, top cards first. */
export function racing(sides: [string, string], piles: [string, string], rest: Partial<SpeedState> = {}): SpeedState {
  const side = (text: string): Side => ({ hand: cards(text.split('/')[0]), stock: cards(text.split('/')[1]) });
  const pile = (text: string): Pile => ({
    cards: cards(text.split('/')[0]) as [Card],
    reserve: cards(text.split('/')[1]),
    run: undefined,
  });
  const layout = { sides: [side(sides[0]), side(sides[1])], piles: [pile(piles[0]), pile(piles[1])] } as const;
  return { ...dealt(), stage: 'racing', layout, ...rest };
}

/** `1:ready`, `2:flip`, `1:7H` for the first pile that fits, or `1:7H>2`. */
export function moveOf(text: string): [seat: number, move: SpeedMove] {
  const [seat, what, pile] = text.split(/[:>]/);
  const fields = what === 'ready' || what === 'flip' ? { event: what } : { event: 'play_card', card: what, pile };
  return [Number(seat), speed.parseMove(fields) as SpeedMove];
}

function attempt(state: SpeedState, text: string) {
  return speed.play(state, ...moveOf(text), seeded(7));
}

export function played(state: SpeedState, moves: string): SpeedState {
  return moves.split(' ').reduce((before, text) => {
    const result = attempt(before, text);
    if (!result.ok) throw new Error(`${text} was refused: ${result.refusal}`);
    return result.value;
  }, state);
}

export function refusalOf(state: SpeedState, move: string): string | undefined {
  const result = attempt(state, move);
  return result.ok ? undefined : result.refusal;
}

export function topsOf(state: SpeedState) {
  return speed.view(state, 'spectator').table.piles.map(({ top }) => top);
}

export function offeredMoves({ table, hand }: SpeedView): SpeedMove[] {
  if (table.agreed.includes(hand.seat as number)) return [];
  if (table.stage === 'dealt' || table.stage === 'paused') return [{ event: 'ready' }];
  return table.stuck ? [{ event: 'flip' }] : hand.plays.map((play) => ({ event: 'play_card', ...play }));
}
