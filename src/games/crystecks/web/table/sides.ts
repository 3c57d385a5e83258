import type { Translate } from '../../../../i18n/translate.ts';
import { CRYSTALS, type Crystal } from '../../rules/cards/crystals.ts';
import { type Spectrum, total } from '../../rules/duel/state.ts';
import { crystalName } from '../card-text.ts';
import { faceNumber } from './faces.ts';
import { type DuelRegion, ENDS, openSideOf, pressOn, region, seatAt } from './scene.ts';

const PILES = ['fallen', 'attuned'] as const;

interface Pip {
  readonly crystal: Crystal;
  readonly isSpent: boolean;
}

/** Each player's health, spectrum and counts, beside their name plate. */
export const SIDE_REGIONS: readonly DuelRegion[] = ENDS.map((end) =>
  region({
    id: `${end}-side`,
    slot: 'felt',
    template: 'crystecks/table/felt/side',
    personal: true,
    select: (scene) => {
      if (!scene.view) return undefined;
      const seat = seatAt(end, scene);
      const { health, shield, energy, attunement, handSize, deckSize, fallen } = openSideOf(scene.view.table, seat);
      return {
        ...{ seat, name: scene.room.names[seat - 1], press: pressOn(seat, scene) },
        ...{ health: Math.max(0, health), shield, energy, attunement },
        counts: { hand: handSize, deck: deckSize, fallen: fallen.length },
      };
    },
    present: ({ energy, attunement, ...side }, t) => ({
      ...side,
      energy: total(energy),
      attunement: total(attunement),
      pips: pipsOf(energy, attunement),
      spectrum: wordSpectrum(energy, attunement, t),
    }),
  }),
);

export const PILE_REGIONS: readonly DuelRegion[] = ENDS.toReversed().flatMap((end) =>
  PILES.map((pile) =>
    region({
      id: `${end}-${pile}`,
      slot: 'piles',
      template: 'crystecks/table/panels/pile',
      personal: true,
      select: (scene) => {
        const seat = seatAt(end, scene);
        const faces = scene.view && openSideOf(scene.view.table, seat)[pile].map(faceNumber);
        return faces && { pile, faces, name: scene.room.names[seat - 1] };
      },
    }),
  ),
);

/** An effect can charge more energy than is attuned. */
function pipsOf(energy: Spectrum, attunement: Spectrum): Pip[] {
  return CRYSTALS.flatMap((crystal) => {
    const charged = energy[crystal] as number;
    const length = Math.max(charged, attunement[crystal] as number);
    return Array.from({ length }, (_, index) => ({ crystal, isSpent: index >= charged }));
  });
}

function wordSpectrum(energy: Spectrum, attunement: Spectrum, t: Translate): string {
  const colours = CRYSTALS.filter((crystal) => energy[crystal] || attunement[crystal]).map(
    (crystal) => `${crystalName(crystal, t)} ${energy[crystal]}/${attunement[crystal]}`,
  );
  return [t('crystecks.side.energy', { energy: total(energy), attunement: total(attunement) }), ...colours].join(', ');
}
