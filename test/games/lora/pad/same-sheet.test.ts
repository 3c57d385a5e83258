import fc from 'fast-check';
import { expect, it } from 'vitest';
import type { Fields } from '../../../../src/core/game.ts';
import { seeded } from '../../../../src/core/random.ts';
import { padPresenter } from '../../../../src/games/lora/pad/presenter.ts';
import { ALL_CONTRACTS } from '../../../../src/games/lora/rules/contracts.ts';
import type { Deal } from '../../../../src/games/lora/rules/deal.ts';
import { lora } from '../../../../src/games/lora/rules/game.ts';
import type { HouseRules } from '../../../../src/games/lora/rules/house-rules.ts';
import { loraPad } from '../../../../src/games/lora/rules/pad/game.ts';
import { SEATS } from '../../../../src/games/lora/rules/seats.ts';
import type { LoraState } from '../../../../src/games/lora/rules/state.ts';
import { loraPresenter } from '../../../../src/games/lora/web/presenter.ts';
import { TRANSLATORS } from '../../../support/translators.ts';
import { isFinished, newGame, statesUntil } from '../play.ts';
import { filledTo, newPad, written } from './moves.ts';

const NAMES = ['Ana', 'Boris', 'Ceca', 'Dule'];

const familyRules = fc.record({
  contracts: fc.shuffledSubarray([...ALL_CONTRACTS], { minLength: 1 }).map((list) => list.join()),
  dealers: fc.constantFrom(1, 2, 4),
  ...Object.fromEntries(
    ALL_CONTRACTS.map((id) => [`points-${id}`, fc.option(fc.integer({ min: 1, max: 20 }), { nil: undefined })]),
  ),
  ...Object.fromEntries(
    ['early-end', 'leader-chooses', 'passing-costs', 'sixth-trick', 'double-king'].map((rule) => [rule, fc.boolean()]),
  ),
});

/** What four people would tell the pad of a deal, read off their cards and not by the scoring code. */
function told({ contract, taken, hands, turns }: Deal, rules: HouseRules): Fields {
  const cardsOf = (seat: number) =>
    taken.filter(({ taker }) => taker === seat).flatMap(({ plays }) => plays.map(({ card }) => card));
  const counted = (isCounted: (card: string) => boolean) => SEATS.map((seat) => cardsOf(seat).filter(isCounted).length);
  const trickWith = (wanted: string) => taken.find(({ plays }) => plays.some(({ card }) => card === wanted));
  if (contract === 'queens') return { counts: counted((card) => card.startsWith('Q')) };
  if (contract === 'hearts') return { counts: counted((card) => card.endsWith('H')) };
  if (contract === 'jack-of-clubs') return { card: trickWith('JC').taker };
  if (contract === 'jack-and-last') return { card: trickWith('JC').taker, trick: taken[7].taker };
  if (contract === 'king-and-last') {
    const penalised = taken[rules['sixth-trick'] ? 5 : 7];
    return { card: trickWith('KH').taker, trick: penalised.taker, together: trickWith('KH') === penalised };
  }
  if (contract !== 'lora') return { counts: SEATS.map((seat) => cardsOf(seat).length / 4) };
  const out = turns.at(-1).seat;
  const passes = turns.filter(({ seat, action }) => seat === out && action === 'pass').length;
  return { counts: hands.map((hand) => hand.length), passes };
}

/** The state at which each deal of a random game had just been scored, and the last. */
function playedGame(form: Fields, rematches: number, seed: number): { deals: LoraState[]; end: LoraState } {
  const random = seeded(seed);
  const states = statesUntil(newGame(lora.parseOptions(form), rematches, random), isFinished, random);
  return { deals: states.filter(({ stage, ready }) => stage === 'summary' && ready.length === 0), end: states.at(-1) };
}

const writing = (action: string, { number, deal, rules }: LoraState): Fields => ({
  do: action,
  deal: number,
  contract: deal.contract,
  ...told(deal, rules),
});

it('the pad and the played game have the same sheet, result and CSV for the same deals, under any family rules', () => {
  const reasons = new Set<string>();
  const property = fc.property(familyRules, fc.nat(4), fc.noShrink(fc.nat()), (form, rematches, seed) => {
    const { deals, end } = playedGame(form, rematches, seed);
    let pad = newPad(form, rematches);
    for (const state of deals) {
      pad = written(pad, writing('enter', state));
      expect(pad.sheet).toEqual(state.sheet);
      expect(loraPad.outcomes(loraPad.stop(pad))).toEqual(lora.outcomes(lora.stop(state)));
    }
    pad = written(pad, { do: 'finish' });
    expect(loraPad.outcomes(pad)).toEqual(lora.outcomes(end));
    expect(padPresenter.sheetRows(pad, NAMES, TRANSLATORS.en)).toEqual(
      loraPresenter.sheetRows(lora.view(end, 'spectator'), NAMES, TRANSLATORS.en),
    );
    for (const { reason } of pad.sheet.flatMap(({ score }) => score.charges.flat())) reasons.add(reason);
  });
  fc.assert(property, { seed: 17, numRuns: 120 });
  expect([...reasons]).toEqual(expect.arrayContaining(['double-king', 'sixth-trick', 'last-trick', 'passes', 'jack']));
});

it('a sheet of wrong figures, corrected in any order, becomes that of the played game', () => {
  const property = fc.property(familyRules, fc.noShrink(fc.nat()), (rules, seed) => {
    const form = { ...rules, 'leader-chooses': false };
    const { deals, end } = playedGame(form, 0, seed);
    const random = seeded(seed);
    let pad = filledTo(newPad(form), deals.length);
    while (deals.length > 0) {
      const [state] = deals.splice(random(deals.length), 1);
      const move = loraPad.parseMove({ event: 'move', ...writing('correct', state) });
      const corrected = loraPad.play(pad, 1, move, random);
      if (corrected.ok) pad = corrected.value;
      else expect(corrected.refusal).toBe('unchanged');
    }
    expect(pad.sheet).toEqual(end.sheet);
  });
  fc.assert(property, { seed: 17, numRuns: 30 });
});

it('no layout that was really played is refused, and its passes all follow from those of whoever went out', () => {
  const form = { contracts: 'lora', 'passing-costs': true };
  for (let seed = 0; seed < 300; seed++) {
    const { deals, end } = playedGame(form, 0, seed);
    expect(deals.reduce((pad, state) => written(pad, writing('enter', state)), newPad(form)).sheet).toEqual(end.sheet);
  }
});
