import { describe, expect, it } from 'vitest';
import { withMember } from '../../../src/players/circles/circle.ts';
import { parseOpening } from '../../../src/players/circles/notebook.ts';
import { recordsOf } from '../../../src/players/circles/records.ts';
import { averageOf, edgesOf, linesOf, rankOf } from '../../../src/players/circles/standings.ts';
import { FOUR, gameOf } from './games.ts';

const GAMES = [gameOf([10, 20, 30, 40]), gameOf([15, 15, 30, 40]), gameOf([50, 20, -5, 35]), gameOf([25, 25, 25, 25])];

describe('standings', () => {
  it('go by wins and then by average, and a first place that all share is no win', () => {
    const lines = linesOf(FOUR, GAMES);
    expect(
      lines.map((line) => [rankOf(line, lines), line.member.name, line.games, line.wins, averageOf(line)]),
    ).toEqual([
      [1, 'Ana', 4, 2, 25],
      [2, 'Boris', 4, 1, 20],
      [2, 'Ceca', 4, 1, 20],
      [4, 'Dule', 4, 0, 35],
    ]);
    expect(lines[0].places).toEqual([1, 1, 4, 1]);
    expect(lines[0].rivals[2]).toEqual({ ahead: 1, behind: 1, level: 2 });
    expect(lines[3].rivals[1]).toEqual({ ahead: 1, behind: 2, level: 1 });
  });

  it('put someone who has not played last, with no rank', () => {
    const lines = linesOf(FOUR, [gameOf([5, 9, 7])]);
    expect(lines.map((line) => [line.member.name, rankOf(line, lines)]).slice(2)).toEqual([
      ['Boris', 3],
      ['Dule', undefined],
    ]);
  });

  it('leave a notebook’s games out of the average when it kept no points', () => {
    const circle = withMember(FOUR, FOUR.members[0], { opening: { games: 96, wins: 8 } });
    const [ana] = linesOf(circle, GAMES, true);
    expect([ana.games, ana.wins, averageOf(ana)]).toEqual([100, 10, 25]);
  });

  it('judge a contract against the table, not by its sign', () => {
    const game = gameOf([0, 1, 2, 3], { parts: { maximum: 2, queens: 4 } });
    const points = [
      [-1, 0],
      [-5, 16],
      [-5, 8],
      [-5, 8],
    ];
    const seats = game.seats.map((seat, index) => ({ ...seat, points: points[index] }));
    expect(edgesOf(linesOf(FOUR, [{ ...game, seats }])[0])).toEqual([
      { part: 'queens', edge: -2 },
      { part: 'maximum', edge: 1.5 },
    ]);
  });
});

it('records come from whole games of the usual length, and the first to set one keeps it', () => {
  const others = [gameOf([-90, 0, 0, 200], { parts: { minimum: 2 } }), gameOf([0, -99, 0, 0], { early: true })];
  const records = recordsOf(FOUR, [...GAMES, gameOf([0, -5, 50, 0]), ...others]);
  expect(records.map(({ feat, value, member }) => [feat, value, member.name])).toEqual([
    ['lowest', -5, 'Ceca'],
    ['highest', 50, 'Ana'],
    ['margin', 25, 'Ceca'],
    ['run', 2, 'Ana'],
  ]);
});

describe('opening figures', () => {
  it.each(['1234', '1.234', '1,234', '1 234', '1\u00a0234', ' +1234 ', '１２３４'])('reads %j', (games) => {
    expect(parseOpening([games, '', ''])).toEqual({ ok: true, value: { games: 1234, wins: 0 } });
  });

  it.each(['-70', '−70', '– 70'])('reads %j as points', (points) => {
    expect(parseOpening(['2', '1', points])).toMatchObject({ value: { points: -70 } });
  });

  it.each([
    [['12.5', '', ''], 'not-whole'],
    [['1.234,567', '', ''], 'not-whole'],
    [['0.500', '', ''], 'not-whole'],
    [['ten', '', ''], 'not-whole'],
    [['-1', '', ''], 'figure-negative'],
    [['9'.repeat(400), '', ''], 'figure-too-large'],
    [['', '3', ''], 'no-games'],
  ] as const)('refuses %j', (typed, refusal) => {
    expect(parseOpening(typed)).toEqual({ ok: false, refusal });
  });
});
