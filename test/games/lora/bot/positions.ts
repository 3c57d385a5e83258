import type { Seat } from '../../../../src/core/game.ts';
import { type Random, seeded, shuffled } from '../../../../src/core/random.ts';
import { bots, type Level } from '../../../../src/games/lora/bot/bot.ts';
import { CONTRACTS, type Contract } from '../../../../src/games/lora/rules/contracts.ts';
import { type Deal, dealHands, legalCards, openDeal, takeTurn } from '../../../../src/games/lora/rules/deal.ts';
import { sorted } from '../../../../src/games/lora/rules/deck.ts';
import { lora } from '../../../../src/games/lora/rules/game.ts';
import type { HouseRules } from '../../../../src/games/lora/rules/house-rules.ts';
import { bySeat, ofSeat } from '../../../../src/games/lora/rules/seats.ts';
import type { LoraState } from '../../../../src/games/lora/rules/state.ts';
import { hands } from '../../../support/notation.ts';
import type { Script } from '../deals.ts';
import { accepted, gameAt, played } from '../play.ts';

/** Seat 2 has taken seven hearts, and holds the eighth and nothing else that can win a trick. */
export const SWEEP_IN_HAND: Script = {
  hands: hands('9H KS AS KC AC QD KD AD | AH KH QH 7S 8S 7C 8C 7D | 7H TH 9S TS 9C TC 8D 9D | 8H JH JS QS JC QC TD JD'),
  turns: '2:AH 3:7H 4:8H 1:9H  2:KH 3:TH 4:JH 1:AS',
};

/** Seat 2 has taken seven hearts. The eighth is in the trick, which seat 1 can win or duck. */
export const SWEEP_TO_STOP: Script = {
  hands: hands('9H AS 7S KC AC QD KD AD | AH KH KS 8S 9S 7C 8C 7D | 7H TH QH 9C TC 8D 9D TD | 8H JH TS JS QS JC QC JD'),
  turns: '2:AH 3:7H 4:8H 1:9H  2:KH 3:TH 4:JH 1:AC  2:KS 3:QH 4:TS',
};

/** Seat 2 can go on with its spades, or open hearts or clubs, in which it has nothing more. */
export const SEVENS_TO_HOLD: Script = {
  hands: hands('9D QD AS KH AH QC KC AC | 7S 8S 9S TS JS 7H 7C AD | 7D TD KD QS 8H 9H 8C 9C | 8D JD KS TH JH TC JC QH'),
  turns: '2:7S 3:7D 4:8D 1:9D',
};

export function stateAfter(contract: Contract, script: Script): LoraState {
  return played(gameAt(CONTRACTS.indexOf(contract) + 1, script.hands), script.turns);
}

/** The card, contract or event that a level picks for the seat on turn. */
export function choiceOf(level: Level, state: LoraState, seed = 1): string {
  const move = bots.move(lora.view(state, state.deal.turn as Seat), level, seeded(seed));
  return 'card' in move ? move.card : 'contract' in move ? move.contract : move.event;
}

/** Every moment of a deal played at random, from before its first turn to after its last. */
export function randomDeal(contract: Contract, rules: HouseRules, random: Random): Deal[] {
  let deal = openDeal(random(4) + 1, contract, dealHands(random));
  const moments = [deal];
  while (deal.turn) {
    const legal = legalCards(deal, deal.turn);
    deal = accepted(takeTurn(deal, { seat: deal.turn, action: legal[random(legal.length)] ?? 'pass' }, rules));
    moments.push(deal);
  }
  return moments;
}

/** The same moment, with the cards that the seat on turn cannot see dealt anew. */
export function reshuffled(state: LoraState, random: Random): LoraState {
  const { deal } = state;
  const unseen = shuffled(
    deal.hands.flatMap((hand, index) => (index + 1 === deal.turn ? [] : hand)),
    random,
  );
  const held = bySeat((seat) => {
    const hand = ofSeat(deal.hands, seat);
    return seat === deal.turn ? hand : sorted(unseen.splice(0, hand.length));
  });
  const dealt = bySeat((seat) => {
    const gone = ofSeat(state.dealt, seat).filter((card) => !ofSeat(deal.hands, seat).includes(card));
    return sorted([...gone, ...ofSeat(held, seat)]);
  });
  return { ...state, dealt, deal: { ...deal, hands: held } };
}
