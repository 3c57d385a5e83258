import type { CardRules } from '../../../src/games/crystecks/rules/cards/card.ts';
import { CRYSTAL_NAMES, PRISM } from '../../../src/games/crystecks/rules/cards/crystals.ts';
import { abilitiesOf, type Effect } from '../../../src/games/crystecks/rules/cats/codes.ts';
import { keywordsOf } from '../../../src/games/crystecks/rules/cats/keywords.ts';

/** A card as `rulesFrom` reads it, so that a deck that is printed can be added to the known ones. */
export function notationOf(card: CardRules): string {
  const { rarity, cost, type, on, power, health, traits } = card;
  const letters = cost.flatMap((crystal) => (crystal === PRISM ? [] : CRYSTAL_NAMES[crystal].charAt(0).toUpperCase()));
  const form = type === 'fiend' ? `${power}/${health}` : (on ?? type);
  const head = [rarity, `${cost.length - letters.length || ''}${letters.join('')}`, form, ...traits].join(' ');
  const abilities = abilitiesOf(card);
  const phrases = [...keywordsOf(abilities).map(({ id }) => id), ...abilities.effects.map(phraseOf)];
  return phrases.length > 0 ? `${head}: ${phrases.join(', ')}` : head;
}

function phraseOf({ moment, proviso, action, keyword, target, trait, amount }: Effect): string {
  const [when, whom] = [moment.on !== 'arrival' && moment.id, target.id !== action.usual && target.id];
  return [when, proviso?.id, action.id, keyword?.id, whom, trait, amount > 1 && amount].filter(Boolean).join(' ');
}
