import type { Random } from '../../../../core/random.ts';
import type { Art, Filter, Sticker } from '../cards/art.ts';
import { type CardRules, type Naming, rankOf } from '../cards/card.ts';
import { crystalsOf } from '../cards/crystals.ts';
import { STICKERS, type StickerId } from '../cards/stickers.ts';
import { KINDS } from '../sets/kinds.ts';
import { anyOf, between } from './chance.ts';
import { BRIGHT, type Prop, SCENERY } from './scenery.ts';
import { isCreature, SUBJECTS, subjectsFor } from './subjects.ts';

/** A subject in its crystal's scenery. A second crystal gives what floats in the air, and a rarer card gets more. */
export function inventPicture(card: CardRules & Partial<Naming>, random: Random): Art {
  const scenery = SCENERY[card.crystal];
  const { motes } = SCENERY[crystalsOf(card.cost).find((crystal) => crystal !== card.crystal) ?? card.crystal];
  const [background, ...tints] = anyOf(scenery.backgrounds, random);
  const subject = anyOf(stickersFor(card), random);
  const unlike = (props: readonly Prop[]): Prop =>
    anyOf(
      props.filter(([id]) => id !== subject),
      random,
    );
  const rank = rankOf(card.rarity);
  const size = between(68, 76, random) + 3 * rank;
  const filter = BRIGHT.includes(background) ? 'shadow' : 'glow';
  const stickers: Sticker[] = [
    ...(random(4) <= rank ? [placed(unlike(scenery.auras), [50, 48, size + 26, 0], 'ghost', random)] : []),
    placed(
      [subject, anyOf(tints, random)],
      [between(47, 53, random), 52, size, between(-5, 5, random)],
      filter,
      random,
    ),
    ...corners(unlike(scenery.ground), unlike(scenery.ground), random),
    ...floating(unlike(motes), between(1, 2, random) + (rank >> 1), random),
  ];
  return { background, stickers };
}

/** What the name says, if the kind allows it; or else what the kind says, in either language; or else what suits the rules. */
function stickersFor(card: CardRules & Partial<Naming>): StickerId[] {
  const wordsOf = (text = ''): string[] => text.toLowerCase().split(/[^\p{L}]+/u);
  const calling = (words: readonly string[]): typeof SUBJECTS =>
    SUBJECTS.filter(({ en, sr }) => words.includes(en.toLowerCase()) || words.includes(sr));
  const typed = card.type === 'fiend' ? (card.kind?.trim().toLowerCase() ?? '') : '';
  const kind = Object.keys(KINDS).find((each) => [each, KINDS[each]].some((word) => word?.toLowerCase() === typed));
  const named = calling(wordsOf(card.name)).filter((subject) =>
    typed ? subject.sort === kind : isCreature(subject) === (card.type === 'fiend'),
  );
  const suited = subjectsFor(card, kind);
  const found = [named, kind ? suited : calling(wordsOf(typed))].find(({ length }) => length > 0);
  const alike = STICKERS.filter((id) => wordsOf(typed).some((word) => id.split('-').includes(word)));
  return !found && alike.length > 0 ? alike : (found ?? suited).map(({ sticker }) => sticker);
}

/** A matching pair, or two different things. */
function corners(left: Prop, right: Prop, random: Random): Sticker[] {
  const size = between(26, 36, random);
  const [id, tint] = random(2) ? left : right;
  return [
    [left[0], between(10, 16, random), 102 - (size >> 1), size, -4, left[1], 'none', 0],
    [id, between(84, 90, random), 102 - (size >> 1), size + between(-4, 4, random), 4, tint, 'none', 1],
  ];
}

/** The top left corner is left free for the cost. */
function floating(mote: Prop, count: number, random: Random): Sticker[] {
  const spots = [
    [86, 20],
    [10, 50],
    [91, 54],
  ] as const;
  return spots.slice(0, count).map(([x, y], index) => {
    const size = between(18, 24, random) - 4 * index;
    return placed(mote, [x, y + between(-5, 5, random), size, between(-20, 20, random)], 'shine', random);
  });
}

function placed(
  [id, tint]: Prop,
  [x, y, size, turn]: readonly [number, number, number, number],
  filter: Filter,
  random: Random,
): Sticker {
  return [id, x, y, size, turn, tint, filter, random(2) ? 1 : 0];
}
