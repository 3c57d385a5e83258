import type { Random } from '../../../../core/random.ts';
import { toCyrillic } from '../../../../i18n/cyrillic.ts';
import type { Translate } from '../../../../i18n/translate.ts';
import type { Naming } from '../../rules/cards/card.ts';
import { inventName } from '../../rules/making/names.ts';
import { inventPicture } from '../../rules/making/pictures.ts';
import { KINDS } from '../../rules/sets/kinds.ts';
import { namingOf } from '../../web/card-text.ts';
import { type Design, fitted } from '../design.ts';

/** The kinds that the generators know, as this reader writes them. */
export function kindsIn(t: Translate): string[] {
  const kinds = Object.entries(KINDS).map(([name, serbian]) => namingOf({ name, serbian: { name: serbian } }, t).name);
  return kinds.sort((a, b) => a.localeCompare(b, t.language));
}

/** Typed words have no translation. So the name and the kind both become what their typist sees, in every language. */
export function withTyped(design: Design, typed: Partial<Naming>, t: Translate): Design {
  const seen = namingOf(design, t);
  const { name, kind } = { ...seen, ...typed };
  if (name === seen.name && (kind || undefined) === seen.kind) return design;
  return renamed(design, { name, ...(kind && { kind }) });
}

/** A fiend stays of its kind, which its picture may show. */
export function withNewName(design: Design, random: Random, t: Translate): Design {
  const { card } = fitted(design);
  const known = knownKind(design.kind);
  const invented = inventName(card, random, known);
  if (!design.kind || (known && card.type === 'fiend' && design.serbian)) return renamed(design, invented);
  if (!design.serbian) return renamed(design, { name: namingOf(invented, t).name, kind: design.kind });
  const serbian = { ...design.serbian, name: invented.serbian.name };
  return renamed(design, { name: invented.name, kind: design.kind, serbian });
}

export function withNewPicture(design: Design, random: Random): Design {
  const { kind: typed, ...card } = fitted(design).card;
  const kind = knownKind(typed);
  return { ...design, art: inventPicture({ ...card, ...(kind && { kind }) }, random) };
}

function renamed(design: Design, naming: Naming & { readonly serbian?: Naming }): Design {
  const { kind: _kind, serbian: _serbian, ...unnamed } = design;
  return { ...unnamed, ...naming };
}

function knownKind(typed = ''): string | undefined {
  const spellings = Object.entries(KINDS).map(([english, serbian]) => [english, serbian, toCyrillic(serbian)]);
  return spellings.find((words) => words.some((word) => word.toLowerCase() === typed.toLowerCase()))?.[0];
}
