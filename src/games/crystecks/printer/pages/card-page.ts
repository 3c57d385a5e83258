import type { Translate } from '../../../../i18n/translate.ts';
import { render } from '../../../../web/render/templates.ts';
import { budgetOf, priceOf } from '../../rules/cards/budget.ts';
import { type Place, placesOf } from '../../rules/making/plan.ts';
import { namingOf } from '../../web/card-text.ts';
import { cardFaultText } from '../../web/fault-text.ts';
import { stickerEditor } from '../../web/sticker-editor.ts';
import { costThatPays } from '../card/choices.ts';
import { coloursOf } from '../card/colours.ts';
import { designAt } from '../card/edits.ts';
import { kindsIn } from '../card/names.ts';
import { leavesMuchUnspent } from '../card/unspent.ts';
import { fitted } from '../design.ts';
import { type Draft, flawsOf } from '../draft.ts';
import { abilitiesOf } from './abilities.ts';
import { basicsOf, colourPickers } from './basics.ts';
import { designFace, type LiveState } from './live-state.ts';
import type { Offer } from './offers.ts';
import { cardPath, stepPath } from './paths.ts';
import { shownOrder, stepsOf } from './steps.ts';

export function cardPage(draft: Draft, index: number, t: Translate): object {
  const design = designAt(draft, index);
  const { group } = placesOf(draft.paradigm)[index] as Place;
  const step = stepsOf(draft, t).findIndex(({ groups }) => groups.includes(group)) + 1;
  const order = shownOrder(draft.paradigm);
  const beside = (way: number): string =>
    cardPath(draft.id, order.at((order.indexOf(index) + way) % order.length) as number);
  return {
    ...cardState(draft, index, '', t),
    here: cardPath(draft.id, index),
    back: `${stepPath(draft.id, step)}#place-${index + 1}`,
    previous: beside(-1),
    next: beside(1),
    kinds: kindsIn(t),
    stickers: stickerEditor(design.art, design.crystal, t),
  };
}

/** Only the list that is `open` is worked out, since each offer in it asks the checker. */
export function cardState(draft: Draft, index: number, open: string, t: Translate): LiveState {
  const design = designAt(draft, index);
  const { card, aside } = fitted(design);
  const [price, budget] = [priceOf(card), budgetOf(card)];
  const colours = colourPickers(draft, index, design, t);
  const abilities = abilitiesOf(design, t);
  const picker = [...colours, ...abilities.pickers].find(({ key }) => key === open);
  const [flaw] = flawsOf(draft)[index] ?? [];
  const isEmpty = !draft.designs[index];
  const part = (template: string, data: object): string => render(`crystecks/printer/card/${template}`, data, t);
  const place = { number: index + 1, rarity: card.rarity, crystals: coloursOf(design) };
  return {
    title: `${namingOf(card, t).name} · ${namingOf(draft, t).name}`,
    snapshot: JSON.stringify(draft.designs[index]),
    picture: { art: JSON.stringify(design.art), crystal: design.crystal },
    regions: {
      'bench-face': designFace(design, index, t),
      'bench-budget': part('budget', { ...place, price, budget, isSlack: leavesMuchUnspent(card) }),
      'bench-basics': part('basics', { ...basicsOf(design, t), colours }),
      'bench-effects': part('effects', abilities.view),
      'bench-list': picker ? part('list', { ...picker, offers: nearestFirst(picker.offers()) }) : '',
      'bench-note': part('note', {
        ...{ isEmpty, hasAside: aside.length > 0, rule: flaw?.rule, flaw: flaw && cardFaultText(flaw, t) },
        cost: flaw?.rule === 'budget' && costThatPays(design),
      }),
    },
  };
}

/** What may be chosen, then what only lacks points, then the rest. */
function nearestFirst(offers: readonly Offer[]): Offer[] {
  const distance = ({ why, points }: Offer): number => (why ? (points === undefined ? 2 : 1) : 0);
  return offers.toSorted((a, b) => distance(a) - distance(b));
}
