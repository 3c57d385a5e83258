import type { Text } from '../../../i18n/texts.ts';
import type { HoverRefusal } from '../rules/state.ts';

export const hoverDuelEn = {
  'hover-duel.name': 'Hover Duel',
  'hover-duel.unit': { one: 'duel won', other: 'duels won' },
  'hover-duel.about': 'Two hovercraft, two floors and shots that bounce. Duel a friend in real time, in the browser.',
  'hover-duel.keys': 'Keys: W A S D drive and Space fires.',
  'hover-duel.option.rounds.name': 'Duels',
  'hover-duel.option.rounds.count': { one: '{count} duel', other: 'Best of {count}' },
  'hover-duel.option.manner.name': 'How you play',
  'hover-duel.option.manner.together': 'Each on their own device',
  'hover-duel.option.manner.one-device': 'Two at one keyboard',
  'hover-duel.option.map.name': 'Map',
  'hover-duel.option.map.fort': 'Fort',
  'hover-duel.option.map.crossing': 'Crossing',
  'hover-duel.option.map.pinball': 'Pinball',
  'hover-duel.option.map.all': 'Each in turn',
  'hover-duel.round': 'Duel {round} of {rounds}',
  'hover-duel.ready': 'Ready',
  'hover-duel.sheet.duel': 'Duel',
  'hover-duel.sheet.winner': 'Winner',

  'hover-duel.refusal.already-confirmed': 'You are ready. The other player has yet to confirm.',
  'hover-duel.refusal.already-racing': 'The duel is already on.',
  'hover-duel.refusal.round-over': 'This duel is over.',
} satisfies Record<string, Text> & Record<`hover-duel.refusal.${HoverRefusal}`, Text>;

declare module '../../../i18n/texts.ts' {
  interface GameKeys {
    readonly 'hover-duel': keyof typeof hoverDuelEn;
  }
}
