import { perLanguage, type Translate } from '../../../i18n/translate.ts';
import { render } from '../../../web/render/templates.ts';
import type { PrintedCard } from '../rules/cards/card.ts';
import { CRYSTALS, type Crystal, crystalsOf, PRISM } from '../rules/cards/crystals.ts';
import { cardText, crystalName, namingOf } from './card-text.ts';
import { pictureOf } from './picture.ts';

/** The smallest face has room for this many crystals, which is also the most kinds that a cost can have. */
const MOST_SHAPES = 3;

interface Share {
  readonly crystal: Crystal;
  readonly count: number;
}

const facesIn = perLanguage(() => new WeakMap<PrintedCard, string>());

/** A card as HTML that may stand inside a button. Its picture needs browser/sprite.ts on the page. */
export function faceOf(card: PrintedCard, t: Translate): string {
  const faces = facesIn(t);
  const face = faces.get(card) ?? drawFace(card, t);
  faces.set(card, face);
  return face;
}

function drawFace(card: PrintedCard, t: Translate): string {
  const shares = CRYSTALS.map((crystal) => ({
    crystal,
    count: card.cost.filter((each) => each === crystal).length,
  })).filter(({ count }) => count > 0);
  const cost = shares.map(({ crystal, count }) => `${count} ${crystalName(crystal, t)}`);
  const data = {
    card,
    ...cardText(card, t),
    name: namingOf(card, t).name,
    second: crystalsOf(card.cost).find((crystal) => crystal !== card.crystal),
    cost: cost.join(', '),
    shapes: shapesOf(shares),
    picture: pictureOf(card.art, card.crystal),
  };
  return render('crystecks/face', data, t);
}

/** Prism is one numbered crystal. A colour is repeated while there is room, and numbered after that. */
function shapesOf(shares: readonly Share[]): Partial<Share>[] {
  const repeated = shares.flatMap<Partial<Share>>(({ crystal, count }) =>
    crystal === PRISM ? { crystal, count } : Array.from({ length: count }, () => ({ crystal })),
  );
  if (repeated.length <= MOST_SHAPES) return repeated;
  return shares.map(({ crystal, count }) => (crystal === PRISM || count > 1 ? { crystal, count } : { crystal }));
}
