import type { Translate } from '../../../../i18n/translate.ts';
import { CARD_TYPES, CHARM_PLACES, NAME_LENGTHS } from '../../rules/cards/card.ts';
import { MOST_COST, MOST_NUMBER } from '../../rules/cards/check.ts';
import { COLOURS, CRYSTALS, type Crystal, PRISM } from '../../rules/cards/crystals.ts';
import { SHAPES } from '../../rules/cards/paradigms.ts';
import { coloursFor, groupCrystals, type Place, placesOf } from '../../rules/making/plan.ts';
import { crystalName, namingOf } from '../../web/card-text.ts';
import { coloursOf, sharesOf } from '../card/colours.ts';
import type { Design } from '../design.ts';
import { cardsOf, type Draft } from '../draft.ts';
import { type Offer, type Picker, type Stepper, stepperOf } from './offers.ts';
import { groupName } from './steps.ts';

/** The type and the cost may always be changed: they are how a maker gets out of a corner. */
export function basicsOf(design: Design, t: Translate): object {
  const { type, on = 'battlefield', cost } = design;
  const [colours, shares] = [coloursOf(design), sharesOf(design)];
  const spare = cost.filter((each) => each === PRISM).length;
  const number = (field: 'power' | 'health', least: number): Stepper => {
    const value = Math.max(least, design[field]);
    return stepperOf({ field, caption: t(`crystecks.printer.${field}`), value, least, most: MOST_NUMBER }, t, design);
  };
  const total = { field: 'cost', caption: t('crystecks.printer.cost'), value: cost.length };
  return {
    ...{ kind: '', ...namingOf(design, t), lengths: NAME_LENGTHS, type },
    isInvented: Boolean(design.serbian ?? design.unchosen?.includes('name')),
    types: CARD_TYPES.map(
      (value): Offer => ({ field: 'type', value, label: t(`crystecks.type.${value}`), isChosen: value === type }),
    ),
    stays: CHARM_PLACES.map(
      (value): Offer => ({ field: 'on', value, label: t(`crystecks.printer.on.${value}`), isChosen: value === on }),
    ),
    numbers: [
      stepperOf({ ...total, least: colours.length, most: MOST_COST }, t),
      ...(type === 'fiend' ? [number('power', 0), number('health', 1)] : []),
    ],
    shares: colours.flatMap((colour, at) => {
      const value = shares[at] as number;
      const caption = t('crystecks.printer.share', { crystal: crystalName(colour, t) });
      return colour === PRISM
        ? []
        : stepperOf({ field: `share.${at + 1}`, caption, value, least: 1, most: value + spare }, t);
    }),
  };
}

/** Only those that the place leaves to the maker. */
export function colourPickers(draft: Draft, index: number, design: Design, t: Translate): Picker[] {
  const { group } = placesOf(draft.paradigm)[index] as Place;
  const open = coloursFor(cardsOf(draft), index).map(String);
  const [home, second] = coloursOf(design);
  const none = t('crystecks.printer.none');
  const { dichromatic, by } = SHAPES[draft.paradigm];

  function whyNot([first = PRISM, other]: readonly Crystal[]): string {
    if (by === 'pair' || !groupCrystals(draft, group).includes(first))
      return t('crystecks.printer.why.place', { group: groupName(draft, group, t) });
    return t(`crystecks.printer.why.${other ? 'enough-pairs' : 'enough-singles'}`);
  }

  const offer = (colours: readonly Crystal[], crystal: Crystal | undefined): Offer => ({
    ...{ field: 'colours', value: `${colours}`, isChosen: `${colours}` === `${coloursOf(design)}` },
    ...(crystal === undefined ? { label: none } : { crystal, label: crystalName(crystal, t) }),
    help: crystal === undefined ? '' : t(`crystecks.printer.best-at.${crystal}`),
    why: open.includes(`${colours}`) ? undefined : whyNot(colours),
  });
  const withHome = (crystal: Crystal): Crystal[] =>
    second && crystal !== PRISM ? [crystal, crystal === second ? home : second] : [crystal];

  const homePicker: Picker = {
    ...{ key: 'home', caption: t('crystecks.printer.home'), label: crystalName(home, t), crystal: home },
    offers: () => CRYSTALS.map((crystal) => offer(withHome(crystal), crystal)),
  };
  const secondPicker: Picker = {
    ...{ key: 'second', caption: t('crystecks.printer.second'), crystal: second },
    label: second ? crystalName(second, t) : none,
    offers: () => [
      offer([home], undefined),
      ...COLOURS.filter((colour) => colour !== home).map((colour) => offer([home, colour], colour)),
    ],
  };
  return [
    ...(groupCrystals(draft, group).length > 1 ? [homePicker] : []),
    ...(by !== 'pair' && dichromatic !== 0 && home !== PRISM ? [secondPicker] : []),
  ];
}
