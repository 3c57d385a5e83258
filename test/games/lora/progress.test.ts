import { describe, expect, it } from 'vitest';
import { lora } from '../../../src/games/lora/rules/game.ts';
import { progress } from '../../../src/games/lora/web/progress.ts';
import { family } from './family/any-rules.ts';
import { newGame } from './play.ts';

const t = (key: string) => key;
const recordOf = (...games: Record<string, number[]>[]) => progress.present(games, t);
const times = (count: number, points: number): number[] => Array(count).fill(points);

it('points given away are summed for each deal at the usual points, without choices of contract, or deals with no card to choose', () => {
  const view = lora.view(newGame(family({ contracts: 'queens,hearts', 'points-queens': 6, dealers: 2 })), 'spectator');
  const deals = [[3, 1.5], [0.7, 0.6], [0], []].map((costs) => costs.map((lost) => ({ seat: 1, prompt: '', lost })));
  for (const deal of deals) deal.push({ seat: 1, prompt: '', lost: 5, played: 'hearts' });
  expect(progress.givenAway(view, deals)).toEqual({ queens: [1.5, 0], hearts: [1.3] });
});

describe('a record', () => {
  it('compares the latest twelve deals with the twelve before, and no earlier ones', () => {
    const { rows } = recordOf({ hearts: times(8, 9) }, { hearts: times(12, 2) }, { hearts: times(12, 0.5) });
    expect(rows).toMatchObject([{ contract: 'hearts', deals: 32, before: 2, lately: 0.5, trend: 'better' }]);
    expect(rows[0].bars).toEqual([...times(4, 9), ...times(6, 2), ...times(6, 0.5)]);
  });

  it.each([
    ['too few deals', [3, 3, 3, 0, 0, 0, 0], { before: undefined, lately: 1.3, trend: undefined }],
    ['one bad deal', [0, 0, 0, 0, 0, 0, 0, 6], { before: 0, lately: 1.5, trend: undefined }],
    ['no change', times(8, 0), { before: 0, lately: 0, trend: undefined }],
    ['a lasting change', [0, 0.5, 0, 0, 2, 3, 2, 1], { before: 0.1, lately: 2, trend: 'worse' }],
  ])('claims a trend only when it is clear: %s', (_, queens, row) => {
    expect(recordOf({ queens }).rows).toMatchObject([row]);
  });

  it('suggests the contract that costs most lately, and not for one bad deal', () => {
    const game = { minimum: [2], queens: times(6, 1.5), hearts: [...times(12, 5), ...times(12, 1)] };
    expect(recordOf(game).weakest.contract).toBe('queens');
    expect(recordOf({ queens: times(4, 0) }).weakest).toBeUndefined();
  });
});
