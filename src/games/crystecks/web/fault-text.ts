import type { Translate } from '../../../i18n/translate.ts';
import type { Card } from '../rules/cards/card.ts';
import { type CardFault, MOST_CODES, MOST_COST, MOST_EFFECTS, MOST_NUMBER } from '../rules/cards/check.ts';
import type { SetFault } from '../rules/cards/paradigms.ts';
import { crystalName, namingOf } from './card-text.ts';

const LIMITS = { mostCost: MOST_COST, mostNumber: MOST_NUMBER, mostCodes: MOST_CODES, mostEffects: MOST_EFFECTS };

export function cardFaultText(fault: CardFault | Extract<SetFault, { number: number }>, t: Translate): string {
  return t(`crystecks.fault.${fault.rule}`, { ...LIMITS, ...fault });
}

/** Names the card or the group, and the rule that it breaks. */
export function setFaultText(fault: SetFault, cards: readonly Card[], t: Translate): string {
  if ('number' in fault) {
    const { name } = namingOf(cards[fault.number - 1] as Card, t);
    return t('crystecks.fault.card', { number: fault.number, name, fault: cardFaultText(fault, t) });
  }
  const crystals = 'crystals' in fault ? fault.crystals.map((crystal) => crystalName(crystal, t)) : [];
  return t(`crystecks.fault.${fault.rule}`, {
    ...{ found: fault.found, wanted: fault.wanted, group: crystals.join(' + ') || t('crystecks.fault.whole-set') },
    rarity: 'rarity' in fault ? t(`crystecks.rarity.${fault.rarity}`) : '',
  });
}
