import type { z } from 'zod';
import { parseWhole } from '../../../core/fields.ts';
import type { Fields } from '../../../core/game.ts';
import { type Random, seeded } from '../../../core/random.ts';
import { accept, refuse } from '../../../core/result.ts';
import { parseTitle } from '../../../match/model/text.ts';
import { NAME_LENGTHS, type Naming } from '../rules/cards/card.ts';
import type { Outcome } from './drafts.ts';

type Named = Naming & { readonly serbian?: Naming };

/** Applies a form's fields in their order: all of them, or none. */
export function withFields<Value>(
  start: Value,
  fields: Fields,
  apply: (value: Value, field: string, text: string) => Outcome<Value>,
): Outcome<Value> {
  return Object.entries(fields).reduce<Outcome<Value>>((outcome, [field, text]) => {
    if (!outcome.ok) return outcome;
    return typeof text === 'string' ? apply(outcome.value, field, text) : refuse('bad-request');
  }, accept(start));
}

export function understood<Value>(value: Value | undefined): Outcome<Value> {
  return value === undefined ? refuse('bad-request') : accept(value);
}

export function wholeIn(text: unknown, least: number, most: number): number | undefined {
  const number = parseWhole(text);
  return number !== undefined && least <= number && number <= most ? number : undefined;
}

/** A surprise is asked for with a seed, so that a request that is sent again gives the same one. */
export function chanceOf(text: string): Random | undefined {
  const seed = parseWhole(text);
  return seed === undefined ? undefined : seeded(seed);
}

/** Empty for a blank, which a field passes through whenever it is typed over. */
export function parseName(typed: string, of: keyof typeof NAME_LENGTHS): Outcome<string> {
  const name = parseTitle(typed, NAME_LENGTHS[of]);
  if (name.ok) return name;
  return name.refusal === 'missing' ? accept('') : refuse(`draft-${of}-too-long`);
}

export function readJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** What a page was once told, and sends back to undo a change. Its names must be as they would be if typed. */
export function readSnapshot<Value extends Named>(
  text: string,
  schema: z.ZodType<Value>,
  of: 'set' | 'card',
): Value | undefined {
  const { data } = schema.safeParse(readJson(text));
  const isTidy = (name: string | undefined, length: number): boolean => {
    const title = name === undefined ? undefined : parseTitle(name, length);
    return !title || (title.ok && title.value === name);
  };
  const namings = [data, data?.serbian];
  return namings.every((each) => isTidy(each?.name, NAME_LENGTHS[of]) && isTidy(each?.kind, NAME_LENGTHS.kind))
    ? data
    : undefined;
}
