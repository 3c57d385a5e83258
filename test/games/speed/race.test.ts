import { describe, expect, it } from 'vitest';
import { seeded } from '../../../src/core/random.ts';
import { DECK, fits } from '../../../src/games/speed/rules/deck.ts';
import { speed } from '../../../src/games/speed/rules/game.ts';
import { cardsIn, flip, isDead, isStuck, type Layout } from '../../../src/games/speed/rules/layout.ts';
import { playRandomly } from '../random-play.ts';
import { cards, dealt, offeredMoves, played, racing, refusalOf, topsOf } from './positions.ts';

function everyCard({ sides, piles }: Layout) {
  const held = sides.flatMap(({ hand, stock }) => [...cardsIn(hand), ...stock]);
  return [...held, ...piles.flatMap((pile) => [...pile.cards, ...pile.reserve])].sort();
}

describe('the deal', () => {
  it('gives each player 5 and 15, and each pile 1 and 5', () => {
    const { table } = speed.view(dealt(), 1);
    expect(table.sides).toEqual(Array(2).fill({ held: 5, stock: 15 }));
    expect(table.piles).toEqual(Array(2).fill({ size: 1, reserve: 5 }));
  });

  it('shows nothing until both are ready, and then everything at once', () => {
    const waiting = played(dealt(), '2:ready');
    expect([topsOf(waiting), speed.view(waiting, 2).hand.cards]).toEqual([[undefined, undefined], []]);
    expect(refusalOf(waiting, '2:ready')).toBe('already-confirmed');
    expect(refusalOf(waiting, '2:flip')).toBe('cards-face-down');
    const started = played(waiting, '1:ready');
    expect(topsOf(started)).toEqual(started.layout.piles.map((pile) => pile.cards[0]));
    expect(speed.view(started, 2).hand.cards).toEqual(started.layout.sides[1].hand);
    expect(speed.view(started, 'spectator').hand.cards).toEqual([]);
    expect(refusalOf(started, '1:ready')).toBe('already-racing');
  });

  it('keeps all 52 cards through whole games', () => {
    for (let seed = 1; seed <= 10; seed++) {
      const setup = { seatCount: 2, options: { rounds: 3 }, rematches: 0 };
      const steps = playRandomly({ game: speed, mostSteps: 2000, offeredMoves }, setup, seed);
      expect(new Set(steps.map(({ state }) => `${everyCard(state.layout)}`))).toEqual(new Set([`${DECK.toSorted()}`]));
      expect(steps.at(-1)?.state.ending).toEqual({ by: 'play' });
    }
  });
});

describe('a play', () => {
  it.each([
    ['6S', '5 7'],
    ['AS', '2 K'],
    ['2S', '3 A'],
    ['KS', 'Q A'],
  ])('on %s is a %s of any suit', (top, ranks) => {
    const fitting = DECK.filter((card) => fits(card, cards(top)[0] as never));
    expect(fitting.map((card) => card[0]).join(' ')).toBe(Array(4).fill(ranks).join(' '));
  });

  it('is replaced from the draw pile in the same place, until that runs out', () => {
    const state = played(racing(['2C 7H 8H / QD', '9C'], ['6S', 'KS']), '1:7H');
    expect(state.layout.sides[0]).toEqual({ hand: cards('2C QD 8H'), stock: [] });
    expect(speed.view(played(state, '1:8H'), 1).hand.cards).toEqual(['2C', 'QD', undefined]);
  });

  it('goes on the pile named, or else on the first that fits', () => {
    const state = racing(['7H 9H 2C', '5C'], ['6S', '8S']);
    expect(topsOf(played(state, '1:7H>2'))).toEqual(['6S', '7H']);
    expect(topsOf(played(state, '1:7H'))).toEqual(['7H', '8S']);
    expect(topsOf(played(state, '1:9H'))).toEqual(['6S', '9H']);
    expect(refusalOf(state, '1:9H>1')).toBe('no-fit');
  });

  it('is refused alike for any card that is not in the hand, so it cannot probe for one', () => {
    const state = racing(['2C / 7H', '7C'], ['6S / 7D', 'KS']);
    expect(['1:7H', '1:7C', '1:7D'].map((move) => refusalOf(state, move))).toEqual(Array(3).fill('card-gone'));
  });
});

describe('a race', () => {
  const start = racing(['7H 8H QH 2C', '5C 4C 6C 7C JD'], ['6S', 'KS']);

  it('counts two quick plays, and the slower of two valid ones, under one prompt', () => {
    const state = played(start, '2:5C>1 1:QH>2 2:6C>1 1:7H>1 1:8H>1');
    expect(topsOf(state)).toEqual(['8H', 'QH']);
    expect([1, 2].map((seat) => speed.prompt(state, seat))).toEqual([1, 2].map((seat) => speed.prompt(start, seat)));
  });

  it('tells its loser so, however many cards came first', () => {
    expect(refusalOf(played(start, '2:5C'), '1:7H>1')).toBe('beaten-to-it');
    expect(refusalOf(played(start, '2:7C'), '1:7H')).toBe('beaten-to-it');
    expect(refusalOf(played(start, '2:5C 2:4C'), '1:7H>1')).toBe('beaten-to-it');
  });

  it('is not blamed for a card that never fitted, or that its own player covered', () => {
    expect(refusalOf(played(start, '2:5C'), '1:2C>1')).toBe('no-fit');
    expect(refusalOf(played(start, '2:5C'), '2:7C>1')).toBe('no-fit');
  });

  it('refuses a resent play even when the pile has come round to it', () => {
    expect(refusalOf(played(start, '1:7H>1 2:6C>1'), '1:7H>1')).toBe('card-gone');
  });

  it('for the last card goes to whoever arrives first', () => {
    const state = played(racing(['7H', 'QC'], ['6S', 'KS']), '2:QC');
    expect(state.results).toEqual([{ winner: 2, left: 1 }]);
    expect(refusalOf(state, '1:7H')).toBe('round-over');
  });
});

describe('a flip', () => {
  const stuck = racing(['2C 9H', '9C'], ['6S / 4D 3D', 'KS / JD TD']);

  it('is refused while either player has a play', () => {
    const state = racing(['7H', '9C'], ['6S / 4D', 'KS / JD']);
    expect([refusalOf(state, '1:flip'), refusalOf(state, '2:flip')]).toEqual(['you-can-play', 'opponent-can-play']);
  });

  it('needs both players', () => {
    const asked = played(stuck, '1:flip');
    expect(topsOf(asked)).toEqual(['6S', 'KS']);
    expect(refusalOf(asked, '1:flip')).toBe('flip-asked');
    expect(topsOf(played(asked, '2:flip'))).toEqual(['4D', 'JD']);
  });

  it('that opens nothing is asked for afresh, under a new prompt', () => {
    const flipped = played(stuck, '1:flip 2:flip');
    expect(speed.view(flipped, 1).table).toMatchObject({ stuck: true, agreed: [] });
    expect(speed.prompt(flipped, 1)).not.toBe(speed.prompt(stuck, 1));
  });

  it('rebuilds an empty replacement pile from its own centre pile alone', () => {
    const { piles } = played(racing(['2C', '9C'], ['6S 7S 8S', 'KS QS / JD']), '1:flip 2:flip').layout;
    expect([...piles[0].cards, ...piles[0].reserve].sort()).toEqual(cards('6S 7S 8S'));
    expect(piles[0].cards).toHaveLength(1);
    expect(piles[1]).toMatchObject({ cards: cards('JD KS QS'), reserve: [] });
  });

  it('shuffles what it rebuilds', () => {
    const { layout } = racing(['2C', '9C'], ['6S 7S 8S', 'KS QS JS']);
    const tops = Array.from({ length: 30 }, (_, seed) => flip(layout, seeded(seed)).piles[1].cards[0]);
    expect(new Set(tops)).toEqual(new Set(cards('KS QS JS')));
  });
});

describe('a dead position', () => {
  const dying = racing(['7H 2C', '2D / 8C'], ['6S / 5D', 'TS / JD']);

  it('is dealt again, as the same round and with no score', () => {
    const dead = played(dying, '1:7H');
    expect([dead.stage, speed.prompt(dead, 1), refusalOf(dead, '1:flip')]).toEqual(['dead', undefined, 'round-over']);
    const again = speed.timer(dead)?.expire(seeded(2)) as typeof dead;
    expect(speed.view(again, 1).table).toMatchObject({ stage: 'dealt', round: 1, wins: [0, 0] });
    expect(everyCard(again.layout)).toEqual(DECK.toSorted());
  });

  it('is found at the reveal too', () => {
    const state = racing(['2C', '2D'], ['6S / 5D', 'TS / JD'], { stage: 'dealt' });
    expect(played(state, '1:ready 2:ready').stage).toBe('dead');
  });

  it.each([
    ['buried in a centre pile', '6S 3S / 5D'],
    ['at the bottom of a replacement pile', '6S / 5D 9D AD'],
  ])('is not one with a useful card %s, which flips do bring up', (_, pile) => {
    let { layout } = racing(['2C', '2D'], [pile, 'TS / JD']);
    expect([isStuck(layout), isDead(layout)]).toEqual([true, false]);
    const random = seeded(3);
    for (let flips = 0; flips < 10 && isStuck(layout); flips++) layout = flip(layout, random);
    expect(isStuck(layout)).toBe(false);
  });
});
