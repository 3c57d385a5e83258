import { type Crystal, colourOf, crystalsOf, PRISM, TRAITS, type Trait } from '../../rules/cards/crystals.ts';
import { codeOf, type Effect, parseCode } from '../../rules/cats/codes.ts';
import type { Colours } from '../../rules/making/plan.ts';
import type { Design } from '../design.ts';

export function coloursOf({ crystal, cost }: Pick<Design, 'crystal' | 'cost'>): Colours {
  const second = crystalsOf(cost).find((each) => each !== crystal);
  return second ? [crystal, second] : [crystal];
}

/** How much of its cost is in each of its colours. */
export function sharesOf(design: Design): number[] {
  return coloursOf(design).map((colour) => design.cost.filter((each) => each === colour).length);
}

export function traitsOf(colour: Crystal): Trait[] {
  return TRAITS.filter((trait) => colourOf(trait) === colour);
}

/** Each colour keeps at least one energy, and no more than the total leaves room for. The rest is Prism. */
export function costOf(colours: Colours, shares: readonly number[], total: number): Crystal[] {
  const cost: Crystal[] = [...colours];
  colours.forEach((colour, at) => {
    for (let more = (shares[at] ?? 1) - 1; more > 0 && cost.length < total; more--) cost.push(colour);
  });
  while (cost.length < total) cost.push(PRISM);
  return cost.sort();
}

/** A trait of a colour that leaves becomes the matching trait of the colour that takes its place. */
export function withColours(design: Design, colours: Colours): Design {
  const before = coloursOf(design);
  if (`${before}` === `${colours}`) return design;
  const recoloured = (trait: Trait): Trait => {
    const colour = colourOf(trait);
    const heir = colours.includes(colour) ? undefined : colours[before.indexOf(colour)];
    return (heir && traitsOf(heir)[traitsOf(colour).indexOf(trait)]) || trait;
  };
  const effects = design.effects.map((code) => {
    const effect = code === null ? undefined : (parseCode(code) as Effect);
    return effect?.trait ? codeOf({ ...effect, trait: recoloured(effect.trait) }) : code;
  });
  const cost = costOf(colours, design.crystal === PRISM ? [] : sharesOf(design), design.cost.length);
  return { ...design, crystal: colours[0], cost, traits: design.traits.map(recoloured), effects };
}
