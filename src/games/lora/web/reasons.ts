import type { Translate } from '../../../i18n/translate.ts';
import { cardNames } from '../../../web/render/cards.ts';
import type { Hint } from '../coach/coach.ts';
import type { Choice, Reason } from '../coach/reason.ts';
import { parseContract } from '../rules/contracts.ts';
import { type Card, rankOf, suitOf } from '../rules/deck.ts';
import type { HouseRules } from '../rules/house-rules.ts';
import { contractWords } from './words.ts';

/** The table at which a reason is given. */
export interface Setting {
  readonly rules: HouseRules;
  readonly names: readonly string[];
}

export function choiceName(choice: Choice, rules: HouseRules, t: Translate): string {
  const contract = parseContract(choice);
  return contract ? contractWords(contract, rules, t).name : cardNames(t)[choice as Card];
}

/** No sentence begins with a player's name, so the capital never changes one. */
export function reasonWords(reason: Reason, { rules, names }: Setting, t: Translate): string {
  const { code, best, other, card, top, suit, seat, prize, ...figures } = reason;
  const values: Record<string, string | number> = { ...figures };
  for (const [role, choice] of Object.entries({ best, other, card, top })) {
    if (!choice) continue;
    values[role] = inSentence(choice, 'lora.why', rules, t);
    values[`${role}Subject`] = inSentence(choice, 'card', rules, t);
  }
  if (suit) values.suit = t(`card.suit.${suit}`);
  if (seat) values.name = names[seat - 1] as string;
  if (prize) values.prize = t(`lora.why.prize.${prize}`);
  const sentence = t(`lora.why.${code}`, values);
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}

export function hintWords({ move, alike }: Hint, rules: HouseRules, t: Translate): string {
  if (move.event === 'choose_contract')
    return t('lora.coach.chooses', { contract: choiceName(move.contract, rules, t) });
  if (move.event !== 'play_card') return t(move.event === 'pass' ? 'lora.hint.pass' : 'lora.refusal.deal-over');
  const card = choiceName(move.card, rules, t);
  return alike
    ? t('lora.coach.plays-either', { card, alike: choiceName(alike, rules, t) })
    : t('lora.coach.plays', { card });
}

function inSentence(choice: Choice, ranks: 'card' | 'lora.why', rules: HouseRules, t: Translate): string {
  if (parseContract(choice)) return choiceName(choice, rules, t);
  const card = choice as Card;
  return t('lora.why.card', { rank: t(`${ranks}.rank.${rankOf(card)}`), suit: t(`card.suit.${suitOf(card)}`) });
}
