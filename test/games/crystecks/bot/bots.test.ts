import { describe, expect, it } from 'vitest';
import { playDuel } from '../../../../bench/crystecks/duel.ts';
import { seeded } from '../../../../src/core/random.ts';
import { bots, choiceFor } from '../../../../src/games/crystecks/bot/bot.ts';
import { medium } from '../../../../src/games/crystecks/bot/levels.ts';
import { choose } from '../../../../src/games/crystecks/rules/duel/choices.ts';
import { copyOf } from '../../../../src/games/crystecks/rules/duel/state.ts';
import { crystecks } from '../../../../src/games/crystecks/rules/game.ts';
import { STARTERS } from '../../../../src/games/crystecks/rules/sets/starters.ts';
import { Table } from '../positions.ts';
import { randomDeck } from '../random-cards.ts';

/** Lets the bot move for as long as its seat is asked in this turn. */
function botPlays(table: Table, level: string, seat = 1): Table {
  const { turn } = table.duel;
  while (crystecks.prompt(table.duel, seat) && table.duel.turn === turn) {
    table.move(bots.move(crystecks.view(table.duel, seat), level, seeded(1)), seat);
  }
  return table;
}

describe.each(['medium', 'expert'])('the %s bot', (level) => {
  it('finds a win that takes a card and an attack', () => {
    const table = new Table({ hand: ['Lull spell: exhaust'], play: ['Elk 4/1'] }, { play: ['Oak 5/9'], health: 4 });
    expect(botPlays(table, level).duel.ending).toMatchObject({ winner: 1 });
  });

  it('does not attack into a blocker that would eat its fiend', () => {
    expect(botPlays(new Table({ play: ['Rat 1/1'] }, { play: ['Oak 5/9'] }), level).logged('attacked')).toEqual([]);
  });

  it('gives up a fiend rather than lose', () => {
    const table = new Table({ play: ['Oak 5/9', 'Rat 1/1'] }, { play: ['Imp 1/1'], health: 5 }).attack('Oak', 'Rat');
    expect(botPlays(table, level, 2).health).toEqual([20, 4]);
  });

  it('answers in a window, and aims at the better target', () => {
    const table = new Table({ play: ['Rat 1/1', 'Oak 5/9'] }, { hand: ['Doom cantrip: destroy'], energy: 'P' });
    expect(botPlays(table.attack('Rat', 'Oak'), level, 2).names(1, 'fallen')).toEqual(['Oak']);
  });

  it('keeps a card that would only harm it', () => {
    const table = new Table({ hand: ['Folly spell: destroy ownFiend'], play: ['Oak 5/9'] });
    expect(botPlays(table, level).names(1, 'play')).toEqual(['Oak']);
  });

  it('attunes the colour that its hand needs', () => {
    const table = new Table({ hand: ['Elk 1G 3/3', 'Giant 7RG 7/7', 'Ox 2G 4/4'], energy: 'R' });
    expect(botPlays(table, level).names(1, 'play')).toEqual(['Elk']);
  });
});

it('a bot finishes a choice that a person has half made', () => {
  const table = new Table({ hand: ['Folly spell: destroy ownFiend'], play: ['Oak 5/9', 'Rat 1/1'] }).cast('Folly');
  expect(botPlays(table, 'medium').duel.turn).toBe(4);
});

it('a bot redraws a hand with nothing to play early', () => {
  const first = (hand: string[]) => {
    const { duel } = new Table({ hand });
    Object.assign(duel, { turn: 0, question: undefined }).sides[0].hasKept = false;
    return bots.move(crystecks.view(duel, 1), 'medium', seeded(1)).do;
  };
  expect([first(['Elk 2 2/2', 'Ox 3 3/3']), first(['Elk 2 2/2', 'Giant 7 7/7'])]).toEqual(['keep', 'redraw']);
});

it.each(bots.levels)('the %s bot plays random cards, and its moves add up to the choice that it made', (level) => {
  for (let seed = 0; seed < (level === 'expert' ? 2 : 12); seed++) {
    const random = seeded(seed);
    const table = new Table();
    const loadouts = [randomDeck(random), randomDeck(random)];
    table.duel = crystecks.start({ seatCount: 2, options: crystecks.parseOptions({}), rematches: 0, loadouts }, random);
    table.move({ do: 'keep' }, 1).move({ do: 'keep' }, 2);
    while (!table.duel.ending) {
      const { seat } = table.duel.question;
      const atOnce = copyOf(table.duel);
      choose(atOnce, choiceFor(crystecks.view(table.duel, seat), level), seeded(1));
      do table.move(bots.move(crystecks.view(table.duel, seat), level, random));
      while (table.duel.draft);
      expect(JSON.stringify(table.duel.log.at(-1))).toBe(JSON.stringify(atOnce.log.at(-1)));
      expect(table.duel.sides.map(({ energy }) => energy)).toEqual(atOnce.sides.map(({ energy }) => energy));
    }
  }
});

it('a bot stops at its effort, however many triggers each choice sets off', () => {
  const play = Array(7).fill('Engine 1/1: anyDies damage, anyDies drain, anyDies sharpen');
  const hand = [1, 2, 3, 4].map((amount) => `Bolt cantrip: damage ${amount}, damage enemyFiend, enrage`);
  const table = new Table({ hand, play }, { play });
  table.side(1).mayAttune = false;
  const spentOf = (left: number): number => {
    const mind = { random: seeded(1), effort: { left } };
    medium(copyOf(table.duel), mind);
    return left - mind.effort.left;
  };
  expect([spentOf(1e6) > 30_000, spentOf(2000) < 6000]).toEqual([true, true]);
});

it('only the expert searches, and only when it has a choice', () => {
  const [open, forced] = [['Ox 1/1'], []].map((hand) => {
    const table = new Table(
      { hand: ['Ox 1/1', 'Ox 1/1'] },
      { hand: ['Ox 1/1', ...hand.map(() => 'Trick cantrip: heal')], energy: 'P', autoPass: false },
    );
    return crystecks.view(table.cast('Ox').duel, 2);
  });
  expect([bots.searches(open, 'expert'), bots.searches(forced, 'expert'), bots.searches(open, 'medium')]).toEqual([
    true,
    false,
    false,
  ]);
  expect(bots.pauseShare(open)).toBe(bots.pauseShare(forced));
});

it.each([
  ['easy', 'random', 20],
  ['medium', 'easy', 40],
] as const)('%s wins most duels against %s', (stronger, weaker, count) => {
  const winners = Array.from(
    { length: count },
    (_, seed) =>
      playDuel({ players: [stronger, weaker], decks: [seed % STARTERS.length, seed % STARTERS.length], seed }).winner,
  );
  expect(winners.filter((winner) => winner === 1).length).toBeGreaterThan(count * 0.55);
});
