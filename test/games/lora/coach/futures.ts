import type { Seat } from '../../../../src/core/game.ts';
import { seeded } from '../../../../src/core/random.ts';
import { indexOf, indicesIn } from '../../../../src/games/lora/bot/bits.ts';
import type { World } from '../../../../src/games/lora/bot/inference.ts';
import { Knowledge, type Position } from '../../../../src/games/lora/bot/knowledge.ts';
import { chooseBy, Model, PASS } from '../../../../src/games/lora/bot/model.ts';
import { dealsFor } from '../../../../src/games/lora/coach/contracts.ts';
import type { Choice } from '../../../../src/games/lora/coach/reason.ts';
import { sampleFor } from '../../../../src/games/lora/coach/sample.ts';
import type { Contract } from '../../../../src/games/lora/rules/contracts.ts';
import { type Deal, takeTurn } from '../../../../src/games/lora/rules/deal.ts';
import { type Card, DECK } from '../../../../src/games/lora/rules/deck.ts';
import { bySeat } from '../../../../src/games/lora/rules/seats.ts';
import { accepted } from '../play.ts';
import type { Faced } from './games.ts';

export interface Future {
  readonly end: Deal;
  readonly weight: number;
}

/** The coach's sampled deals, played to their ends by the real rules. Its own model only picks the cards. */
export function futuresOf({ question, state }: Faced, choice: Choice): Future[] {
  const random = seeded(1);
  const contract = question.contract ?? (choice as Contract);
  const worlds = question.contract
    ? sampleFor(new Knowledge(question as Position), random)
    : question.choices.map((each) => dealsFor({ ...question, contract: each }, random))[
        question.choices.indexOf(contract)
      ];
  return (worlds as World[]).map(({ model, policy, weight }) => {
    const picker = new Model(model.terms).copy(model);
    const hands = bySeat((seat) => indicesIn(model.hands[seat - 1] as number).map((card) => DECK[card] as Card));
    let end: Deal = { ...state.deal, contract, hands };
    for (let isFirst = question.contract !== undefined; end.turn; isFirst = false) {
      const card = isFirst ? indexOf(choice as Card) : chooseBy(policy, picker);
      const action = card === PASS ? 'pass' : (DECK[card] as Card);
      picker.play(card);
      end = accepted(takeTurn(end, { seat: end.turn as Seat, action }, state.rules));
    }
    return { end, weight };
  });
}

export function expected(futures: readonly Future[], value: (end: Deal) => number | boolean): number {
  return futures.reduce((sum, { end, weight }) => sum + Number(value(end)) * weight, 0);
}
