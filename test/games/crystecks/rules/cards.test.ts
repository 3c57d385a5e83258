import { describe, expect, it } from 'vitest';
import { budgetOf, priceOf } from '../../../../src/games/crystecks/rules/cards/budget.ts';
import { checkCard, identityOf } from '../../../../src/games/crystecks/rules/cards/check.ts';
import { BLUE, CYAN, GREEN, MAGENTA, RED, YELLOW } from '../../../../src/games/crystecks/rules/cards/crystals.ts';
import { parseCard, parseDeck } from '../../../../src/games/crystecks/rules/cards/parse.ts';
import { ACTIONS } from '../../../../src/games/crystecks/rules/cats/actions.ts';
import { codeOf, parseCode } from '../../../../src/games/crystecks/rules/cats/codes.ts';
import { KEYWORDS } from '../../../../src/games/crystecks/rules/cats/keywords.ts';
import { rulesFrom } from '../../../../src/games/crystecks/rules/sets/notation.ts';
import { STARTERS } from '../../../../src/games/crystecks/rules/sets/starters.ts';

const rulesBroken = (card) => checkCard(card).map(({ rule }) => rule);

describe('codes', () => {
  it('name conditions, an action, and optionally a target, an amount, a keyword and a trait', () => {
    expect(parseCode('C1C2E3')).toMatchObject({
      ...{ moment: { id: 'arrives' }, proviso: { id: 'lowHealth' }, action: { id: 'damage' } },
      ...{ target: { id: 'enemy' }, amount: 1 },
    });
    expect(parseCode('C16E24T8K4R2')).toMatchObject({
      target: { id: 'kin' },
      keyword: { id: 'keen' },
      trait: 'excitement',
    });
    expect(codeOf(parseCode('C1E3T2N1'))).toBe('C1E3');
  });

  it.each([
    '',
    'K9',
    'E3',
    'C2E3',
    'C1C3E3',
    'C1E99',
    'C1E3T99',
    'C1E3N0',
    'C1E24',
    'C1E3K1',
    'C1E6T8',
    'C1E3R1',
    'C1E3 ',
  ])('"%s" means nothing', (code) => expect(parseCode(code)).toBeUndefined());
});

describe('the crystals', () => {
  it.each([
    ['Red cannot heal', RED, [ACTIONS.heal, ACTIONS.drain, KEYWORDS.leeching]],
    ['Green cannot cancel or borrow', GREEN, [ACTIONS.cancel, ACTIONS.borrow]],
    ['Blue cannot attack at once', BLUE, [KEYWORDS.eager, ACTIONS.borrow]],
    ['Cyan cannot destroy', CYAN, [ACTIONS.destroy, ACTIONS.shatter]],
    ['Magenta cannot shield', MAGENTA, [ACTIONS.shield]],
    ['Yellow cannot discard', YELLOW, [ACTIONS.discard]],
  ])('%s', (_, crystal, entries) => {
    expect(entries.filter(({ crystals }) => crystals.includes(crystal))).toEqual([]);
  });

  it('Prism pays more for an effect', () => {
    expect(priceOf(rulesFrom('common 3 spell: draw'))).toBeGreaterThan(priceOf(rulesFrom('common 2B spell: draw')));
  });
});

describe('the checker', () => {
  it('passes a rare Red deer that deals damage as it arrives', () => {
    const deer = { name: 'Deer', type: 'fiend', rarity: 'rare', crystal: 1, cost: [0, 1, 1], traits: ['passion'] };
    expect(checkCard(parseCard({ ...deer, power: 3, health: 2, effects: ['C1E3'], art: {} }))).toEqual([]);
  });

  it.each([
    ['cost', 'common 0 0/1', {}],
    ['cost', 'common 9R 1/1', {}],
    ['colours', 'common RGB 1/1', {}],
    ['home-crystal', 'common 1R 1/1', { crystal: 0 }],
    ['numbers', 'common R 1/0', {}],
    ['numbers', 'mythic 8R 13/1', {}],
    ['numbers', 'common R 1/1', { power: -1 }],
    ['not-a-fiend', 'common 3R spell wrath: damage', {}],
    ['charm-place', 'common R 1/1', { on: 'fiend' }],
    ['traits', 'common R 1/1 wrath impatient', {}],
    ['trait-colour', 'common R 1/1 gentle', {}],
    ['no-effect', 'common R spell', {}],
    ['too-many-codes', 'common 8R spell: damage, damage 2, enrage, charge', {}],
    ['unknown-code', 'common R 1/1', { effects: ['C1E99'] }],
    ['repeated-code', 'common 3R spell', { effects: ['C1E3', 'C1E3T2'] }],
    ['code-crystal', 'common 3R spell: heal', {}],
    ['code-crystal', 'common 3B spell: lend eager', {}],
    ['code-crystal', 'common 3R spell: sharpen kin gentle', {}],
    ['code-rarity', 'common 8Y spell: destroy', {}],
    ['code-type', 'common 3R spell: keen', {}],
    ['code-type', 'common 3R spell: dies damage', {}],
    ['code-type', 'common 3R battlefield: standing sharpen itself', {}],
    ['code-type', 'rare 5M spell: cancel', {}],
    ['code-target', 'common 3B spell: draw enemyFiend', {}],
    ['code-target', 'rare 3MR spell: borrow allFiends', {}],
    ['code-target', 'common 3M spell: drain players', {}],
    ['code-amount', 'common 8B spell: draw 4', {}],
    ['code-standing', 'common 3R 1/1: standing damage opponent', {}],
    ['code-standing', 'common 3R 1/1: standing sharpen', {}],
    ['budget', 'mythic R 5/5', {}],
  ])('finds the fault %s in %s %j', (rule, notation, changes) => {
    expect(rulesBroken({ ...rulesFrom(notation), ...changes })).toEqual([rule]);
  });

  it('lets a card of two colours use the CATs of both', () => {
    expect(rulesBroken(rulesFrom('common 3RB spell: damage, heal'))).toEqual([]);
  });

  it('gives more budget for more energy and for a higher rarity', () => {
    const budgets = ['common R', 'common RR', 'uncommon RR', 'rare RR', 'mythic RR', 'mythic 2R'].map((head) =>
      budgetOf(rulesFrom(`${head} 1/1`)),
    );
    expect(budgets).toEqual([...new Set(budgets)].sort((a, b) => a - b));
  });

  it('never gives points back for a drawback', () => {
    expect(priceOf(rulesFrom('common R 2/2: damage you 8'))).toBeGreaterThan(priceOf(rulesFrom('common R 2/2')));
  });
});

describe('prices', () => {
  const price = (notation: string) => priceOf(rulesFrom(notation));

  it('give no budget for colours, which cost a deck of one colour nothing', () => {
    expect(new Set(['3R', 'RRRR', 'RRGG'].map((cost) => budgetOf(rulesFrom(`rare ${cost} 1/1`)))).size).toBe(1);
  });

  it.each([
    ['a keyword that a fiend lends itself', '4C 6/2: attacks lend drifting itself', '4C 6/2: drifting'],
    ['a keyword on power that a fiend gives itself', '4C 1/2: drifting, standing sharpen itself 3', '4C 4/2: drifting'],
    ['a proviso that its cost makes sure of', '4C 2/2: highAttunement draw', '4C 2/2: draw'],
    ['emptying the opponent’s deck', '4C spell: draw opponent 3', '4C spell: draw 3'],
  ])('give no discount for %s', (_, roundabout, plain) => {
    expect(price(`common ${roundabout}`)).toBeGreaterThanOrEqual(price(`common ${plain}`));
  });

  it('give a discount for a proviso that a cheap card must wait for', () => {
    expect(price('common 1C spell: highAttunement draw')).toBeLessThan(price('common 1C spell: draw'));
  });
});

describe('the same card', () => {
  const card = rulesFrom('rare 1RG 2/2 wrath lively: keen, eager, damage, heal');

  it('is the same in any rarity, and with its cost, traits and keywords in any order or spelling', () => {
    const other = {
      rarity: 'mythic',
      cost: [2, 1, 0],
      traits: ['lively', 'wrath'],
      effects: ['C1E3N1', 'K3', 'C1E1', 'K4'],
    } as const;
    expect(identityOf({ ...card, ...other })).toBe(identityOf(card));
  });

  it('is not the same with its effects in another order', () => {
    expect(identityOf({ ...card, effects: card.effects.toReversed() })).not.toBe(identityOf(card));
  });
});

describe('a frozen deck', () => {
  const { id: _, ...deck } = STARTERS[0];
  const withFirst = (line, card = {}) => ({
    ...deck,
    lines: deck.lines.with(0, { ...deck.lines[0], ...line, card: { ...deck.lines[0].card, ...card } }),
  });

  it('parses back to itself', () => {
    expect(parseDeck(JSON.parse(JSON.stringify(deck)))).toEqual(deck);
  });

  it('is still read when a card no longer fits its budget', () => {
    expect(parseDeck(withFirst({}, { type: 'fiend', power: 12, health: 12 }))).toBeDefined();
  });

  it.each([
    null,
    { name: 'Short', lines: deck.lines.slice(1) },
    withFirst({ copies: 1.5 }),
    withFirst({}, { effects: ['C1E99'] }),
    withFirst({}, { cost: [7] }),
    withFirst({}, { on: 'moon' }),
    withFirst({}, { name: 4 }),
  ])('is refused when it is damaged (%#)', (input) => {
    expect(parseDeck(input)).toBeUndefined();
  });
});
