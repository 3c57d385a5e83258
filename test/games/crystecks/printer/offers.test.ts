import { expect, it } from 'vitest';
import { seeded } from '../../../../src/core/random.ts';
import { designAt, withCardFields } from '../../../../src/games/crystecks/printer/card/edits.ts';
import { OPTIONS } from '../../../../src/games/crystecks/printer/card/effects.ts';
import { fitted } from '../../../../src/games/crystecks/printer/design.ts';
import { cardsOf, type Draft, draftSchema, filled } from '../../../../src/games/crystecks/printer/draft.ts';
import { newDraft } from '../../../../src/games/crystecks/printer/draft-edits.ts';
import { cardState } from '../../../../src/games/crystecks/printer/pages/card-page.ts';
import { budgetOf, priceOf } from '../../../../src/games/crystecks/rules/cards/budget.ts';
import { PARADIGMS } from '../../../../src/games/crystecks/rules/cards/card.ts';
import { checkCard } from '../../../../src/games/crystecks/rules/cards/check.ts';
import { checkSet } from '../../../../src/games/crystecks/rules/cards/paradigms.ts';
import { anyOf } from '../../../../src/games/crystecks/rules/making/chance.ts';
import { unwrap } from '../../../match/table.ts';
import { type Markup, parseMarkup } from '../../../support/markup.ts';
import { TRANSLATORS } from '../../../support/translators.ts';

const [CARDS, PRESSES] = [4, 20];
/** These are a maker's way out of a corner, so they may leave a card to be mended. */
const ALWAYS_OFFERED = /^(type|on|cost|share\.\d|colours|effect\.\d)$/;

const cardOf = (draft: Draft, index: number) => fitted(designAt(draft, index)).card;
const excessOf = (card) => Math.max(0, priceOf(card) - budgetOf(card));

function editor(draft: Draft, index: number, open: string, t): Markup {
  return parseMarkup(Object.values(cardState(draft, index, open, t).regions).join(''));
}

/** Whether the checker finds more fault with all that the maker asked for, set aside or not. */
function isWorse(before: Draft, after: Draft, index: number): boolean {
  const [old, next] = [before, after].map((draft) => fitted(designAt(draft, index)));
  const rulesOf = ({ card }) => checkCard(card).map(({ rule }) => rule);
  return (
    next.aside.some(({ part }) => !old.aside.some((each) => each.part === part)) ||
    rulesOf(next).some((rule) => !rulesOf(old).includes(rule)) ||
    excessOf(next.card) > excessOf(old.card)
  );
}

function expectVerdict(page: Markup, draft: Draft, index: number): void {
  const card = cardOf(draft, index);
  const note = page.hook('note');
  expect([page.hook('price'), page.hook('budget')]).toEqual([`${priceOf(card)}`, `${budgetOf(card)}`]);
  expect(['empty', 'aside', 'same-card'].includes(note) ? undefined : note).toBe(checkCard(card)[0]?.rule);
}

function expectOffer({ attributes, text }: Markup, page: Markup, draft: Draft, index: number, t): void {
  const { name, value, 'data-why': why, 'data-cost': cost } = attributes;
  const about = `${name}=${value} on ${JSON.stringify({ ...designAt(draft, index), art: undefined })}`;
  const next = withCardFields(draft, index, { [name]: value }, t);
  expect(text, about).not.toMatch(/[{}]|undefined|crystecks\.|\b[CK]\d/);
  expect(attributes['aria-disabled'] === 'true', about).toBe(Boolean(why));
  if (!why) expect(next.ok, about).toBe(true);
  if (!next.ok || ALWAYS_OFFERED.test(name) || attributes['aria-pressed'] === 'true') return;
  // An effect that is set aside already is offered afresh, as if its slot were free.
  const slot = /^effect\.\d(?=\.action)/.exec(name)?.[0];
  const before = page.has(`[id="${slot}"][data-effect=aside]`)
    ? unwrap(withCardFields(draft, index, { [slot]: '' }, t))
    : draft;
  expect(isWorse(before, next.value, index), about).toBe(Boolean(why));
  if (cost)
    expect(excessOf(cardOf(unwrap(withCardFields(draft, index, { cost, [name]: value }, t)), index)), about).toBe(0);
}

it.each(PARADIGMS)('in a %s draft the editor offers what the checker allows, and says why not the rest', (paradigm) => {
  const seed = PARADIGMS.indexOf(paradigm) + 1;
  const [random, t] = [seeded(seed), Object.values(TRANSLATORS)[seed % 3]];
  let draft = newDraft('0123456789ab', paradigm, random);
  const seen = { barred: 0, effects: 0 };
  for (let cards = 0; cards < CARDS; cards++) {
    const index = random(30);
    for (let presses = 0; presses < PRESSES; presses++) {
      const open = anyOf(editor(draft, index, '', t).values('.part, #open-new', 'data-opens'), random);
      const page = editor(draft, index, open, t);
      expectVerdict(page, draft, index);
      for (const offer of page.all('.offer')) expectOffer(offer, page, draft, index, t);

      const table = OPTIONS[open === 'new' ? 'action' : open.split('.')[2]];
      if (table) expect(page.values('[data-list] .offer').sort()).toEqual([...table.keys()].sort());
      const listed = random(5) < 3 ? page.all('[data-list] .offer:not([data-why])') : [];
      const others = page.all('.offer:not([data-why]), .effect .tool');
      const { name, value = '' } = anyOf(listed.length > 0 ? listed : others, random).attributes;
      draft = unwrap(withCardFields(draft, index, { [name]: value }, t));
      seen.barred += page.all('[data-why]').length;
      seen.effects += page.all('[data-effect=on]').length;
    }
    expect(draftSchema.parse(JSON.parse(JSON.stringify(draft)))).toEqual(draft);
  }
  expect(Math.min(seen.barred, seen.effects)).toBeGreaterThan(10);
  // Whatever was chosen, the set has its paradigm's shape, and only its maker's cards can have faults.
  const faults = checkSet(cardsOf(filled(draft, random)));
  expect(faults.filter((fault) => !('number' in fault && draft.designs[fault.number - 1]))).toEqual([]);
});

it('the editor opens with any action on any target, which a tab that is out of date may send', () => {
  const draft = newDraft('0123456789ab', 'standard', seeded(1));
  for (const action of OPTIONS.action.keys()) {
    for (const target of OPTIONS.target.keys()) {
      const fields = { 'effect.1.action': action, 'effect.1.target': target };
      const page = editor(unwrap(withCardFields(draft, 4, fields, TRANSLATORS.en)), 4, '', TRANSLATORS.en);
      expect(page.textOf('.effect header p')).toMatch(/^[A-Z][^{}]+$/);
    }
  }
});

it.each(PARADIGMS)('keeping what each place of a %s draft starts with makes a legal set', (paradigm) => {
  let draft = newDraft('0123456789ab', paradigm, seeded(1));
  for (let index = 0; index < 30; index++) draft = unwrap(withCardFields(draft, index, { keep: 'on' }, TRANSLATORS.en));
  expect(checkSet(cardsOf(draft))).toEqual([]);
});

it.each([
  ['standard', []],
  ['duel', []],
  ['hybrid', ['home']],
  ['prismatic', ['second']],
  ['pyramid', ['second']],
] as const)('a card of a %s draft is offered only the colours that are its maker’s to choose', (paradigm, lists) => {
  const page = editor(newDraft('0123456789ab', paradigm, seeded(1)), 0, '', TRANSLATORS.en);
  expect(page.values('#colours .part', 'data-opens')).toEqual(lists);
});

it('the list of effects starts with what the crystal is best at', () => {
  const draft = newDraft('0123456789ab', 'standard', seeded(1));
  const firstAt = (index: number) => {
    const spell = unwrap(withCardFields(draft, index, { type: 'spell', cost: '5' }, TRANSLATORS.en));
    return editor(spell, index, 'new', TRANSLATORS.en).values('[data-list] .offer')[0];
  };
  expect([0, 5, 10].map(firstAt)).toEqual(['damage', 'grow', 'draw']);
});
