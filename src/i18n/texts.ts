/** English has no `few`; Serbian uses it for counts that end in 2, 3 or 4, but not in 12, 13 or 14. */
export type Plural = { readonly one: string; readonly few?: string; readonly other: string };

/** `{name}` is filled in as it is. `Backticks` mark what stays in Latin letters in every script. */
export type Text = string | Plural;

/** The same keys as the English source, with all three plural forms. */
export type Serbian<Source> = {
  readonly [Key in keyof Source]: Source[Key] extends string ? string : Required<Plural>;
};

/** A set of texts in both of the languages that are written. Cyrillic is derived from the Serbian. */
export interface Texts {
  readonly english: Readonly<Record<string, Text>>;
  readonly serbian: Readonly<Record<string, Text>>;
}

/** Each game's English file adds its keys here, so that the compiler checks them without this folder naming a game. */
// biome-ignore lint/suspicious/noEmptyInterface: a type alias could not be added to
export interface GameKeys {}
