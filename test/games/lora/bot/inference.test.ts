import { describe, expect, it } from 'vitest';
import { PLAYERS } from '../../../../bench/bots/players.ts';
import { seeded } from '../../../../src/core/random.ts';
import { indexOf, indicesIn, setOf } from '../../../../src/games/lora/bot/bits.ts';
import { positionOf } from '../../../../src/games/lora/bot/bot.ts';
import { Inference } from '../../../../src/games/lora/bot/inference.ts';
import { Knowledge } from '../../../../src/games/lora/bot/knowledge.ts';
import { distinct, Model, PASS, Terms } from '../../../../src/games/lora/bot/model.ts';
import { Styles, stylesIn } from '../../../../src/games/lora/bot/styles.ts';
import { networkFor } from '../../../../src/games/lora/bot/trained.ts';
import { lora } from '../../../../src/games/lora/rules/game.ts';
import { leaveSummary } from '../../../../src/games/lora/rules/state.ts';
import { cards, rules } from '../../../support/notation.ts';
import { moved, newGame } from '../play.ts';
import { randomDeal } from './positions.ts';

function knowledgeAt(step: number, seed: number): Knowledge {
  const { contract, turn, hands, turns } = randomDeal('hearts', rules(), seeded(seed))[step];
  return new Knowledge({ contract, rules: rules(), seat: turn, hand: hands[turn - 1], turns });
}

/** How well one deal explains the others' cards, worked out the long way. */
function weightOf(knowledge: Knowledge, hands: number[]): number {
  const model = new Model(knowledge.terms).deal(hands, knowledge.leader);
  const styles = [0, 1, 2, 3].map(() => new Styles());
  for (const card of knowledge.history) {
    if (card !== PASS && model.turn !== knowledge.me) styles[model.turn].see(model, card, networkFor('hearts'));
    model.play(card);
  }
  return styles.reduce((product, { total }) => product * total, 1);
}

/** For each card still held, the chance that the next player has it. */
function chances(knowledge: Knowledge, deals: { hands: ArrayLike<number>; weight: number }[]): number[] {
  const total = deals.reduce((sum, { weight }) => sum + weight, 0);
  return indicesIn(knowledge.present(seeded(1)).held).map(
    (card) =>
      deals.reduce((sum, { hands, weight }) => sum + weight * ((hands[knowledge.other(0)] >>> card) & 1), 0) / total,
  );
}

describe.each([
  ['when every deal is played out', 25, 100, 1, 1e-9],
  ['when deals are sampled and thinned', 19, 10, 400, 0.06],
])('%s', (_, step, draws, calls, tolerance) => {
  it.each([1, 2, 3])('the worlds give each card its true chance of being in a hand (seed %d)', (seed) => {
    const knowledge = knowledgeAt(step, seed);
    const random = seeded(seed);
    const inference = new Inference(knowledge, networkFor('hearts'), random);
    expect(inference.isExact(draws)).toBe(calls === 1);
    const every = knowledge.every();
    expect(new Set(every.map(String)).size).toBe(knowledge.count);
    const worlds = Array.from({ length: calls }, () => inference.worlds(draws, random)).flat();
    const found = chances(
      knowledge,
      worlds.map(({ model, weight }) => ({ hands: model.hands, weight })),
    );
    const truth = chances(
      knowledge,
      every.map((hands) => ({ hands, weight: weightOf(knowledge, hands) })),
    );
    expect(Math.max(...found.map((chance, card) => Math.abs(chance - truth[card])))).toBeLessThan(tolerance);
  });
});

it("the earlier deals show each player's style", () => {
  const random = seeded(1);
  const players = [PLAYERS.medium, PLAYERS.random, PLAYERS.expert, PLAYERS.medium];
  let state = newGame(rules('short-game'));
  while (state.number < 7) {
    const { turn } = state.deal;
    state = turn
      ? moved(state, turn, players[turn - 1](lora.view(state, turn), random), random)
      : leaveSummary(state, random);
  }
  const styles = stylesIn(positionOf(lora.view(state, state.deal.turn), 'hearts'));
  const likeliest = styles.map((odds) => Object.entries(odds).sort(([, a], [, b]) => b - a)[0][0]);
  expect(likeliest).toEqual(['thumb', 'whim', 'search', 'thumb']);
});

it.each([
  ['touching cards', 'minimum', '7S 8S 9S AS 7H', '', '7S AS 7H'],
  ['cards with only played ones between', 'minimum', '7S TS AS', '8S 9S KS', '7S AS'],
  ['a penalty card and its neighbours', 'queens', 'TS JS QS KS AS', '', 'TS QS KS'],
  ['penalty cards alike', 'hearts', '7H 8H KH AH', '', '7H KH'],
  ['the top of the deck', 'minimum', 'JD AD AC', 'QD KD 7D 8D 9D TD', 'AC JD'],
])('of equal cards only the lowest is tried: %s', (_, contract, hand, gone, kept) => {
  const model = new Model(new Terms(contract, rules())).deal([setOf(cards(hand)), 0, 0, 0], 0);
  model.held = gone ? ~setOf(cards(gone)) : -1;
  expect(indicesIn(distinct(model, model.hand))).toEqual(cards(kept).map(indexOf));
});
