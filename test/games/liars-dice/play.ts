import type { Fields, Seat } from '../../../src/core/game.ts';
import { type Random, seeded } from '../../../src/core/random.ts';
import { type Cup, FACES } from '../../../src/games/liars-dice/rules/dice.ts';
import { liarsDice } from '../../../src/games/liars-dice/rules/game.ts';
import type { DiceMove, DiceOptions } from '../../../src/games/liars-dice/rules/input.ts';
import { type DiceState, goOn } from '../../../src/games/liars-dice/rules/state.ts';
import type { DiceView } from '../../../src/games/liars-dice/rules/view.ts';

/** `11234 25566` is two cups. */
export function cups(text: string): Cup[] {
  return text.split(' ').map((cup) => [...cup].map(Number) as unknown as Cup);
}

/** Chance that rolls these faces, and then seeded ones. */
export function loaded(faces: string): Random {
  const draws = [...faces.replaceAll(' ', '')].map((face) => Number(face) - 1);
  const rest = seeded(1);
  return (below) => draws.shift() ?? rest(below);
}

export function started(seatCount: number, form: Fields = {}, bots: Seat[] = []): DiceState {
  const options = liarsDice.parseOptions(form) as DiceOptions;
  return liarsDice.start({ seatCount, options, rematches: 0, bots }, loaded('6'.padEnd(seatCount, '1')));
}

/** Round 1 with these cups, and seat 1 to bid. */
export function table(text: string, form: Fields = {}, bots: Seat[] = []): DiceState {
  const state = started(cups(text).length, form, bots);
  return { ...(state.stage === 'opening' ? goOn(state, seeded(1)) : state), cups: cups(text) };
}

/** `1:3x4` is seat 1 bidding three fours, and `2:challenge` any other move. */
export function attempt(state: DiceState, step: string) {
  const [seat, what = ''] = step.split(':');
  const [count, face] = what.split('x');
  const move = liarsDice.parseMove(face ? { event: 'bid', count, face } : { event: what }) as DiceMove;
  return liarsDice.play(state, Number(seat), move, seeded(state.round));
}

export function moved(state: DiceState, steps: string): DiceState {
  return steps.split(' ').reduce((before, step) => {
    const played = attempt(before, step);
    if (!played.ok) throw new Error(`${step} was refused: ${played.refusal}`);
    return played.value;
  }, state);
}

export function refusal(state: DiceState, step: string): string | undefined {
  const played = attempt(state, step);
  return played.ok ? undefined : played.refusal;
}

/** What a seat could press to move the game along: the two lowest counts and the highest, and no vote. */
export function offeredMoves({ hand }: DiceView): DiceMove[] {
  const counts = new Set([...hand.counts.slice(0, 2), ...hand.counts.slice(-1)]);
  return [
    ...[...counts].flatMap((count) => FACES.map((face) => ({ event: 'bid', count, face }) as const)),
    ...(hand.mayChallenge ? [{ event: 'challenge' } as const] : []),
    ...(hand.mayLift ? [{ event: 'lift' } as const] : []),
    ...(hand.mayGoOn ? [{ event: 'ready' } as const] : []),
  ];
}
