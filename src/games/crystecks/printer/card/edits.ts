import type { Fields } from '../../../../core/game.ts';
import { accept, refuse } from '../../../../core/result.ts';
import type { Translate } from '../../../../i18n/translate.ts';
import { parseArt } from '../../rules/cards/art.ts';
import { inventCard } from '../../rules/making/cards.ts';
import { type Colours, coloursFor, type Place, placesOf } from '../../rules/making/plan.ts';
import { type Design, designOf, designSchema } from '../design.ts';
import { cardsOf, type Draft } from '../draft.ts';
import type { Outcome } from '../drafts.ts';
import { chanceOf, parseName, readJson, readSnapshot, understood, withFields } from '../fields.ts';
import { chosen } from './choices.ts';
import { coloursOf, costOf, sharesOf, withColours } from './colours.ts';
import { withNewName, withNewPicture, withTyped } from './names.ts';
import { chanceAt, startingDesign, withStartingPicture } from './start.ts';

/** The place that a form changes, and the language of whoever sent it. */
interface Spot {
  readonly draft: Draft;
  readonly index: number;
  readonly t: Translate;
}

type Edit = (design: Design, text: string, spot: Spot) => Outcome<Design | null>;

/** A name or a picture that nobody has chosen follows these. */
const SHAPING = ['type', 'colours', 'kind'];

const EDITS = new Map<string, Edit>(
  Object.entries({
    keep: (design) => accept(design),
    empty: () => accept(null),
    name(design, text, { t }) {
      const name = parseName(text, 'card');
      if (!name.ok) return name;
      return accept(name.value ? settled(withTyped(design, { name: name.value }, t), 'name') : design);
    },
    kind(design, text, { t }) {
      const kind = parseName(text, 'kind');
      return kind.ok ? accept(withTyped(design, { kind: kind.value }, t)) : kind;
    },
    art(design, text) {
      const art = parseArt(readJson(text));
      return understood(art && settled({ ...design, art }, 'art'));
    },
    colours(design, text, { draft, index }) {
      const colours = coloursFor(cardsOf(draft), index).find((each) => `${each}` === text);
      return colours ? accept(withColours(design, colours)) : refuse('draft-colours');
    },
    'surprise.name'(design, text, { t }) {
      const random = chanceOf(text);
      return understood(random && settled(withNewName(design, random, t), 'name'));
    },
    'surprise.art'(design, text) {
      const random = chanceOf(text);
      return understood(random && settled(withNewPicture(design, random), 'art'));
    },
    'surprise.card'(_, text, { draft, index }) {
      const random = chanceOf(text);
      const vacated = cardsOf({ ...draft, designs: draft.designs.with(index, null) });
      return understood(random && designOf(inventCard(vacated, index, random)));
    },
    restore(_, text, spot) {
      if (text === 'null') return accept(null);
      const design = readSnapshot(text, designSchema, 'card');
      return understood(design && placed(design, spot));
    },
  } satisfies Record<string, Edit>),
);

export function designAt(draft: Draft, index: number): Design {
  return draft.designs[index] ?? startingDesign(draft, index);
}

export function withCardFields(start: Draft, index: number, fields: Fields, t: Translate): Outcome<Draft> {
  return withFields(start, fields, (draft, field, text) => {
    const spot = { draft, index, t };
    const { byChance: _, ...design } = designAt(draft, index);
    const edited = EDITS.get(field)?.(design, text, spot) ?? understood(chosen(design, field, text));
    if (!edited.ok) return edited;
    const next = edited.value && SHAPING.includes(field) ? reinvented(edited.value, spot) : edited.value;
    return accept({ ...draft, designs: draft.designs.with(index, next) });
  });
}

function settled({ unchosen: before = [], ...design }: Design, part: 'name' | 'art'): Design {
  const unchosen = before.filter((each) => each !== part);
  return { ...design, ...(unchosen.length > 0 && { unchosen }) };
}

function reinvented(design: Design, { draft, index, t }: Spot): Design {
  const named = design.unchosen?.includes('name') ? withNewName(design, chanceAt(draft, index), t) : design;
  return design.unchosen?.includes('art') ? withStartingPicture(named, draft, index) : named;
}

/** The place may have changed its colours since the design was there. */
function placed(design: Design, { draft, index }: Spot): Design {
  const open = coloursFor(cardsOf(draft), index);
  const own = coloursOf(design);
  const colours = open.find((each) => `${each}` === `${own}`) ?? (open[0] as Colours);
  const { rarity } = placesOf(draft.paradigm)[index] as Place;
  return withColours({ ...design, rarity, cost: costOf(own, sharesOf(design), design.cost.length) }, colours);
}
