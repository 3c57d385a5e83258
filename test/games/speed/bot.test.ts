import { describe, expect, it } from 'vitest';
import { seeded } from '../../../src/core/random.ts';
import { bots, LEVELS } from '../../../src/games/speed/bot/bot.ts';
import { speed } from '../../../src/games/speed/rules/game.ts';
import type { SpeedMove, SpeedState } from '../../../src/games/speed/rules/state.ts';
import { dealt, played, racing } from './positions.ts';

function reaction(state: SpeedState, level = 'medium', seed = 1) {
  return bots.reactionMs?.(speed.view(state, 1), level, seeded(seed));
}

/** Two bots on a simulated clock, each acting on what it saw when its wait began. */
function duel(levels: string[], seed: number) {
  const random = seeded(seed);
  const plans = new Map<number, { due: number; move: SpeedMove }>();
  const refusals: string[] = [];
  let state = dealt(1, seed);
  let now = 0;
  for (let step = 0; step < 2000 && !state.ending; step++) {
    state = speed.timer(state)?.expire(random) ?? state;
    levels.forEach((level, index) => {
      const view = speed.view(state, index + 1);
      const ms = plans.has(index + 1) ? undefined : bots.reactionMs?.(view, level, random);
      if (ms) plans.set(index + 1, { due: now + ms, move: bots.move(view, level, random) });
    });
    const [next] = [...plans].sort(([, a], [, b]) => a.due - b.due);
    if (!next) break;
    const [seat, { due, move }] = next;
    plans.delete(seat);
    now = due;
    const result = speed.play(state, seat, move, random);
    if (result.ok) state = result.value;
    else refusals.push(result.refusal);
  }
  return { winner: state.results[0]?.winner, refusals };
}

describe('a bot', () => {
  const open = racing(['7H QH JH TH', '2C'], ['6S', 'KS']);

  it('confirms and asks for a flip once, and otherwise waits', () => {
    const stuck = racing(['2C', '9C'], ['6S / 3D', 'KS / JD']);
    for (const [state, event] of [[dealt(), 'ready'] as const, [stuck, 'flip'] as const]) {
      expect(reaction(state)).toBeGreaterThan(0);
      expect(bots.move(speed.view(state, 1), 'easy', seeded(1))).toEqual({ event });
      expect(reaction(played(state, `1:${event}`))).toBeUndefined();
    }
    expect(reaction(racing(['2C', '7C'], ['6S', 'KS']))).toBeUndefined();
    expect(reaction(speed.stop(open))).toBeUndefined();
  });

  it('reacts in varied, human times, with no search', () => {
    const times = LEVELS.map((level) =>
      Array.from({ length: 200 }, (_, seed) => reaction(open, level, seed) as number),
    );
    for (const each of times) expect(new Set(each).size).toBeGreaterThan(30);
    expect(times.map((each) => Math.round((each.toSorted((a, b) => a - b)[100] as number) / 1000))).toEqual([5, 2, 1]);
    expect(Math.min(...times.flat())).toBeGreaterThan(600);
    expect(bots.searches(speed.view(open, 1), 'expert')).toBe(false);
  });

  it('follows its own card sooner', () => {
    expect(reaction(played(open, '1:QH'))).toBeLessThan(reaction(open) as number);
  });

  it('starts its longest run when it is an expert', () => {
    const choices = (level: string) =>
      new Set(
        Array.from({ length: 20 }, (_, seed) => bots.move(speed.view(open, 1), level, seeded(seed)))
          .map(Object.values)
          .map(String),
      );
    expect(choices('expert')).toEqual(new Set(['play_card,QH,2']));
    expect(choices('medium').size).toBe(2);
  });

  it.each([
    ['medium', 'easy'],
    ['expert', 'medium'],
  ])('at %s mostly beats %s, and races are lost on the way', (stronger, weaker) => {
    const duels = Array.from({ length: 100 }, (_, seed) => duel([weaker, stronger], seed));
    expect(duels.filter(({ winner }) => winner === undefined)).toEqual([]);
    expect(duels.filter(({ winner }) => winner === 2).length).toBeGreaterThan(65);
    expect(duels.flatMap(({ refusals }) => refusals)).toContain('beaten-to-it');
  });
});
