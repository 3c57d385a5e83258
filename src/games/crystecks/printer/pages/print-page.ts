import type { Translate } from '../../../../i18n/translate.ts';
import { finest } from '../../decks/outline.ts';
import { budgetOf, priceOf } from '../../rules/cards/budget.ts';
import type { Card } from '../../rules/cards/card.ts';
import { checkSet, type SetFault } from '../../rules/cards/paradigms.ts';
import { faceOf } from '../../web/card-face.ts';
import { namingOf } from '../../web/card-text.ts';
import { setFaultText } from '../../web/fault-text.ts';
import { leavesMuchUnspent } from '../card/unspent.ts';
import { cardsOf, type Draft, flawsOf } from '../draft.ts';
import { cardPath, draftPath } from './paths.ts';

const CARDS_SHOWN = 3;

export function printPage(draft: Draft, printers: number, t: Translate): object {
  const places = cardsOf(draft).cards;
  const cards = places.flatMap((card, index) => (card ? { ...card, set: 'draft', number: index + 1 } : []));
  const empty = places.length - cards.length;
  const faults: SetFault[] =
    empty === 0
      ? checkSet({ paradigm: draft.paradigm, cards })
      : flawsOf(draft).flatMap((flaws, index) => flaws.map((flaw) => ({ ...flaw, number: index + 1 })));
  const own = cards.filter(({ number }) => !draft.designs[number - 1]?.byChance);
  return {
    ...{ name: namingOf(draft, t).name, paradigm: draft.paradigm, printers, empty },
    ...{ id: draft.id, path: draftPath(draft.id), here: `${draftPath(draft.id)}/print` },
    faces: [...new Set([...finest(own), ...finest(cards)])].slice(0, CARDS_SHOWN).map((card) => faceOf(card, t)),
    slack: own.filter(leavesMuchUnspent).map((card) => ({
      ...{ name: namingOf(card, t).name, price: priceOf(card), budget: budgetOf(card) },
      path: cardPath(draft.id, card.number - 1),
    })),
    faults: faults.map((fault) => ({
      text: setFaultText(fault, places as readonly Card[], t),
      path: 'number' in fault ? cardPath(draft.id, fault.number - 1) : draftPath(draft.id),
    })),
  };
}
