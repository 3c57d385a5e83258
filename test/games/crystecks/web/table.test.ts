import { describe, expect, it } from 'vitest';
import { seeded } from '../../../../src/core/random.ts';
import type { Duel } from '../../../../src/games/crystecks/rules/duel/state.ts';
import { crystecks } from '../../../../src/games/crystecks/rules/game.ts';
import { crystecksPresenter } from '../../../../src/games/crystecks/web/presenter.ts';
import { TRANSLATORS } from '../../../support/translators.ts';
import { Table } from '../positions.ts';
import { frameOf, NAMES, pageOf, regionOf, valuesOf, wordsIn } from './pages.ts';

const { en } = TRANSLATORS;

/** Every state of a duel, in which `pick` chooses the moves. */
function* statesOf(seed: number, pick: (view, random) => object): Generator<Duel> {
  const random = seeded(seed);
  let duel = crystecks.start({ seatCount: 2, options: { manner: 'together', guided: true }, rematches: 0 }, random);
  yield duel;
  while (!duel.ending) {
    const seat = crystecks.prompt(duel, 1) ? 1 : 2;
    duel = crystecks.play(duel, seat, pick(crystecks.view(duel, seat), random), random).value;
    yield duel;
  }
}

const anyMove = ({ own }, random) => own.moves[random(own.moves.length)];
const sensibleMove = (view, random) => crystecks.bots.move(view, 'medium', random);

describe.each([1, 2, 3])('all through a random duel, seed %i', (seed) => {
  const states = [...statesOf(seed, anyMove)];
  const t = Object.values(TRANSLATORS)[seed - 1];

  it('the page has one hook for each move, the health and the turn, and a face for each card', () => {
    for (const duel of states) {
      for (const viewer of [1, 2, 'spectator'] as const) {
        const html = pageOf(duel, viewer, t);
        const { own } = crystecks.view(duel, viewer);
        const sent = (moves = []) => moves.map((move) => JSON.stringify(move)).sort();
        expect(valuesOf(html, 'data-move').sort()).toEqual(sent(own?.moves));
        expect(
          valuesOf(html, 'data-send')
            .filter((frame) => !frame.includes('auto-pass'))
            .sort(),
        ).toEqual(sent(own?.retreats));
        expect(valuesOf(html, 'data-health')).toEqual([duel.sides.map(({ health }) => Math.max(0, health)).join()]);
        expect(valuesOf(html, 'data-turn-number')).toEqual([`${Math.max(1, duel.turn)}`]);
        const ids = valuesOf(html, 'id');
        expect(new Set(ids).size).toBe(ids.length);
        const faceless = valuesOf(html, 'data-face').filter(
          (face) => !html.includes(`"face-${face}" hx-swap-oob="outerMorph"><div`),
        );
        expect(faceless).toEqual([]);
      }
    }
  }, 30_000);

  it('a half-made choice sends nothing to the opponent or to a spectator', () => {
    const drafted = states.flatMap((duel, index) => (duel.draft ? [[duel, states[index - 1]]] : []));
    expect(drafted.length).toBeGreaterThan(0);
    for (const [duel, before] of drafted) {
      expect(frameOf(duel, before, 3 - duel.question.seat) + frameOf(duel, before, 'spectator')).toBe('');
    }
  });
});

it('sends a face once, and a few kB for a typical move', () => {
  const states = [...statesOf(4, sensibleMove)].map((duel) => ({ ...duel, guided: false }));
  const frames = states.slice(1).map((duel, index) => frameOf(duel, states[index], 1));
  const faces = frames.flatMap((frame) => frame.match(/id="face-\d+"[^>]*><div/g) ?? []);
  expect(faces.length).toBeGreaterThan(10);
  expect(new Set(faces).size).toBe(faces.length);
  const sizes = frames
    .filter(Boolean)
    .map(({ length }) => length)
    .sort((a, b) => a - b);
  expect(sizes[sizes.length >> 1]).toBeLessThan(8000);
});

describe('the question', () => {
  const bolt = 'Bolt 1 spell: damage 2';
  const trick = 'Trick 1 cantrip: heal';
  const attacked = () => new Table({ play: ['Bear 3/3', 'Fox 2/1'] }, { play: ['Wall 0/4'] }).attack('Bear', 'Fox');
  const pick = (table: Table, verb: string, name: string) => table.move({ do: verb, fiend: table.id(name) });
  const attuned = (one) => new Table({ ...one, hand: ['Stone 9 1/1', ...(one.hand ?? [])] }).attune('Stone');

  it.each([
    ['Attune a card to gain energy You can also play a card.', 'Mila is playing', () => new Table({ hand: [bolt] })],
    ['Play a card, or end your turn', 'Mila is playing', () => attuned({ hand: [bolt] })],
    ['Play a card, or pick fiends to attack', 'Mila is playing', () => attuned({ hand: [bolt], play: ['Bear 3/3'] })],
    ['Pick fiends to attack, or end your turn', 'Mila is playing', () => new Table({ play: ['Bear 3/3'] })],
    ['Nothing left to play: end your turn', 'Mila is playing', () => attuned({ hand: ['Red R 1/1'], autoPass: false })],
    [
      'Attack when you are ready Power in all: 3. Your opponent chooses who blocks.',
      'Mila is playing',
      () => pick(new Table({ play: ['Bear 3/3'] }), 'attack', 'Bear'),
    ],
    ['Pick your blockers Unblocked power: 5. Your health: 20.', 'Vuk is choosing blockers', attacked],
    [
      'Which attacker does Wall block? Unblocked power: 5. Your health: 20.',
      'Vuk is choosing blockers',
      () => pick(attacked(), 'block', 'Wall'),
    ],
    [
      'Bolt: choose a target Your opponent or a chosen enemy fiend takes 2 damage.',
      'Mila is playing',
      () => new Table({ hand: [bolt] }, { play: ['Wall 0/4'] }).cast('Bolt'),
    ],
    [
      'Crown: choose whom it goes on The charmed fiend gets +1/+1.',
      'Mila is playing',
      () => new Table({ hand: ['Crown 1 fiend: standing grow itself'], play: ['Bear 3/3', 'Fox 2/1'] }).cast('Crown'),
    ],
    [
      /^Imp: choose a target When .* takes 1 damage\.$/,
      /^Mila is choosing a target Imp: “When .* takes 1 damage\.”$/,
      () => new Table({ hand: ['Imp 1/1: damage'] }, { play: ['Wall 0/4'] }).cast('Imp'),
    ],
    [
      'Golem: which energy pays for it?',
      'Mila is playing',
      () => new Table({ hand: ['Golem 2/2', 'Red R 1/1', 'Green G 1/1'], energy: 'RG' }).cast('Golem'),
    ],
    [
      'Play a cantrip, or pass Mila plays Bolt, aimed at Vuk',
      'Vuk may answer Mila plays Bolt, aimed at Vuk',
      () => new Table({ hand: [bolt] }, { hand: [trick], energy: 'P' }).cast('Bolt'),
    ],
    [
      'No cantrip to play: pass The turn is ending.',
      'Vuk may answer The turn is ending.',
      () => new Table({ hand: [bolt] }, { hand: [bolt], energy: 'P', autoPass: false }).end(),
    ],
    ['Too many cards: discard 2', 'Mila is discarding', () => new Table({ hand: Array(10).fill(bolt) }).end()],
  ])('reads "%s"', (asked, watched, arrange) => {
    const { duel } = arrange();
    const line = (viewer, t = en) => wordsIn(regionOf(pageOf(duel, viewer, t), 'asking'));
    const expected = (words) => (typeof words === 'string' ? words : expect.stringMatching(words));
    expect([line(duel.question.seat), line('spectator')]).toEqual([expected(asked), expected(watched)]);
    expect(line(duel.question.seat, TRANSLATORS['sr-Latn'])).not.toBe(line(duel.question.seat));
    expect(line(duel.question.seat, TRANSLATORS['sr-Cyrl'])).toMatch(/\p{Script=Cyrillic}{4}/u);
  });
});

it('says why a card cannot be played', () => {
  const hand = ['Red 1RR 1/1', 'Big 5 1/1', 'Zap 1 spell: damage enemyFiend', 'Cheap 1/1'];
  const { duel } = new Table({ hand, energy: 'RGG' }, { hand: ['Bear 3/3'] });
  const reasons = (seat) =>
    regionOf(pageOf(duel, seat), 'hand')
      .match(/<q.*?<\/q>/g)
      .map(wordsIn);
  expect(reasons(1)).toEqual([
    'Needs energy: Red 2. You have 1.',
    'Needs 5 energy. You have 3.',
    'It has nothing to aim at.',
  ]);
  expect(reasons(2)).toEqual(['Only a cantrip can be played outside your own play phases.']);
});

it('says how each piece stands, and who blocks whom in which order', () => {
  const table = new Table(
    { play: ['Bear 3/3: surging'], hand: ['Trick 1 cantrip: heal'] },
    { play: ['Wall 0/4', 'Imp 2/1'] },
  );
  Object.assign(table.piece('Wall'), { damage: 1, shield: 2 });
  table.attack('Bear').pass().block(['Imp', 'Bear'], ['Wall', 'Bear']);
  const html = pageOf(table.duel, 'spectator');
  expect(html.match(/<q>.*?<\/q>/g).map(wordsIn)).toEqual([
    'power 0, health 3, damage 1 of 4, shield 2, blocks Bear, number 2 in line',
    'power 2, health 1, blocks Bear, number 1 in line',
    'power 3, health 3, Surging, exhausted, attacks',
  ]);
  expect(html.match(/<b class="tag">.*?<\/b>/g).map(wordsIn)).toEqual(['A2', 'A1', 'A']);
});

it('guides only a guided duel’s players, to a move that is on offer', () => {
  const { duel } = new Table({ hand: ['Stone 9 1/1'], energy: '' });
  const guided = { ...duel, guided: true };
  const html = pageOf(guided, 1);
  expect(wordsIn(regionOf(html, 'guide'))).toMatch(/^Once a turn, .* Try: Attune · Stone$/);
  expect(valuesOf(html, 'data-move')).toContain(valuesOf(html, 'data-advice')[0]);
  expect([regionOf(pageOf(duel, 1), 'guide'), regionOf(pageOf(guided, 'spectator'), 'guide')]).toEqual(['', '']);
});

it('offers no move while the table is paused', () => {
  const html = pageOf(new Table({ hand: ['Bear 3/3'] }).duel, 1, en, { pausedAt: 1 });
  expect([valuesOf(html, 'data-move'), wordsIn(regionOf(html, 'asking'))]).toEqual([[], 'The duel is paused']);
});

it('keeps the names of players, cards and decks as text', () => {
  const table = new Table({ hand: ['"><xmp> 1 spell: damage 20'], play: ['<xmp> 1/1'] }, { play: ['<xmp>2 1/1'] });
  Object.assign(table.side(1), { deckName: { name: '<xmp>' } });
  const room = { names: ['<xmp>', '"><xmp>'] };
  const page = () => pageOf({ ...table.duel, guided: true }, 1, en, room);
  const pages = [page(), table.cast('"><xmp>') && page(), table.aim('two') && page()];
  expect(table.duel.ending).toBeDefined();
  for (const html of pages) expect([html.includes('&lt;xmp&gt;'), html.includes('<xmp')]).toEqual([true, false]);
});

it('tells how a duel ended, and has a row for each player', () => {
  const table = new Table({ hand: ['Bolt 1 spell: damage 8'] }, { health: 5 });
  Object.assign(table.side(1), { deckName: { name: 'Embers' } });
  Object.assign(table.side(2), { deckName: { name: 'Moss' } });
  const { duel } = table.cast('Bolt');
  expect(wordsIn(regionOf(pageOf(duel, 'spectator'), 'review'))).toBe(
    'How it ended Turn 3 Vuk has no health left. Mila Embers Vuk Moss Mila plays Bolt, aimed at Vuk Vuk takes 8 damage (Bolt)',
  );
  expect(crystecksPresenter.sheetRows(crystecks.view(duel, 'spectator'), NAMES, en)).toEqual([
    ['Player', 'Deck', 'Health', 'Attunement', 'Hand', 'Cards in deck', 'Fallen', 'Turns'],
    ['Mila', 'Embers', 20, 9, 0, 20, 1, 2],
    ['Vuk', 'Moss', 0, 0, 0, 20, 0, 1],
  ]);
});
