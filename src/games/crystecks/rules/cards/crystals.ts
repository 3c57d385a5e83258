/** A crystal is stored as its place in this list. */
export const CRYSTAL_NAMES = ['prism', 'red', 'green', 'blue', 'cyan', 'magenta', 'yellow'] as const;
export const [PRISM, RED, GREEN, BLUE, CYAN, MAGENTA, YELLOW] = [0, 1, 2, 3, 4, 5, 6] as const;
export const COLOURS = [RED, GREEN, BLUE, CYAN, MAGENTA, YELLOW] as const;
export const CRYSTALS = [PRISM, ...COLOURS] as const;
export type Crystal = (typeof CRYSTALS)[number];

/** Four for each colour, in the order of the colours: two positive, then two negative. A code names one by its place. */
export const TRAITS = [
  ...(['passion', 'excitement', 'impatient', 'wrath'] as const),
  ...(['adaptive', 'lively', 'stubborn', 'simple'] as const),
  ...(['caring', 'sophisticated', 'excessive', 'undeterred'] as const),
  ...(['gentle', 'relaxed', 'lazy', 'apathetic'] as const),
  ...(['playful', 'clever', 'deceitful', 'conniving'] as const),
  ...(['proud', 'orderly', 'cold', 'close-minded'] as const),
] as const;
export type Trait = (typeof TRAITS)[number];

export function colourOf(trait: Trait): Crystal {
  return COLOURS[Math.floor(TRAITS.indexOf(trait) / 4)] as Crystal;
}

export function isPositive(trait: Trait): boolean {
  return TRAITS.indexOf(trait) % 4 < 2;
}

/** The colours in a cost, or Prism if it has no other. They are what a card attunes to, and whose CATs it may use. */
export function crystalsOf(cost: readonly Crystal[]): Crystal[] {
  const colours = COLOURS.filter((colour) => cost.includes(colour));
  return colours.length > 0 ? colours : [PRISM];
}
