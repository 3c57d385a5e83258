import type { Random } from '../../../core/random.ts';
import type { Contract } from '../rules/contracts.ts';
import { type Card, RANKS, rankOf } from '../rules/deck.ts';
import { dealersOf, type HouseRules } from '../rules/house-rules.ts';
import { SEATS } from '../rules/seats.ts';
import { Knowledge, type Position } from './knowledge.ts';
import { playOut, Terms } from './model.ts';
import { networkFor, parOf } from './trained.ts';

const DEALS_A_CONTRACT = 150;
const MIDDLE_RANK = (RANKS.length - 1) / 2;

/** High cards for Maximum, low cards for the contracts that punish tricks, and Lora when they are neither. */
export function chooseByThumb(choices: readonly Contract[], hand: readonly Card[], rules: HouseRules): Contract {
  const height = hand.reduce((sum, card) => sum + RANKS.indexOf(rankOf(card)) - MIDDLE_RANK, 0);
  const risk = (...dangers: Card[]): number => 3 * dangers.filter((card) => hand.includes(card)).length;
  const appeal: Record<Contract, number> = {
    minimum: -height,
    maximum: height,
    queens: -height + 2 - risk('QS', 'QH', 'QC', 'QD'),
    hearts: -height + 2 - risk('QH', 'KH', 'AH'),
    'jack-of-clubs': -height + 2 - risk('QC', 'KC', 'AC'),
    'jack-and-last': -height + 1 - risk('KC', 'AC'),
    'king-and-last': -height + 1 - risk('KH', 'AH'),
    lora: 3,
  };
  // A good hand is best spent where most is at stake, and a bad one where least is. Lora's appeal is only a yardstick.
  const worth = (contract: Contract): number =>
    appeal[contract] * (contract === 'lora' ? 1 : new Terms(contract, rules).stakes);
  return choices.reduce((best, contract) => (worth(contract) > worth(best) ? contract : best));
}

export function chooseBySearch(positions: readonly Position[], random: Random): Contract {
  const worths = contractWorths(positions, random);
  return (positions[worths.indexOf(Math.max(...worths))] as Position).contract;
}

/** The margin that picking each contract is worth, over leaving it for a later deal. */
export function contractWorths(positions: readonly Position[], random: Random): number[] {
  return positions.map((position) => {
    const knowledge = new Knowledge(position);
    const { amongDistinct } = networkFor(position.contract);
    let margins = 0;
    for (let deal = 0; deal < DEALS_A_CONTRACT; deal++)
      margins += playOut(knowledge.present(random), amongDistinct).margin(knowledge.me);
    return margins / DEALS_A_CONTRACT - worthLater(position);
  });
}

/** With four dealers a leader has each contract to lead once, with an ordinary hand. With fewer it may be anyone's. */
export function worthLater({ contract, rules }: Position): number {
  return dealersOf(rules) === SEATS.length ? parOf(contract) * new Terms(contract, rules).stakes : 0;
}
