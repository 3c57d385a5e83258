import type { Text } from '../../../i18n/texts.ts';
import { coachWhyEn } from './coach-why-en.ts';

export const coachEn = {
  'lora.coach.plays': 'The coach would play the {card}',
  'lora.coach.plays-either': 'The coach would play the {card}, or the {alike}',
  'lora.coach.chooses': 'The coach would choose {contract}',
  'lora.coach.busy': 'The coach has no answer just now. Ask again in a moment.',
  'lora.coach.failed': 'The coach could not work out this deal. Ask again in a minute.',
  'lora.coach.retry': 'Ask again',
  'lora.coach.expects':
    '{name}: each card’s expected points in this deal, less the table’s average, on what was known then. Lowest is best.',
  'lora.coach.expects-choice':
    '{name}: each contract’s expected points with this hand, less the table’s average. Lowest is best.',
  'lora.coach.against-later': 'Each figure is set against leading that contract later, with an ordinary hand.',
  'lora.coach.no-choice': 'There is no choice to judge on this turn.',
  'lora.coach.best': 'best',
  'lora.coach.played': 'played',
  'lora.coach.played-best': 'played, best',
  'lora.coach.costly': 'costly',
  'lora.coach.by-stand-in': 'A bot that held the seat made this play, so it does not count against {name}.',
  'lora.coach.by-clock': 'The clock ran out and made this play, so it does not count against {name}.',
  'lora.coach.by-predecessor':
    'The seat changed hands in this deal or later, so this play does not count against {name}.',
  'lora.coach.mistakes': 'Costly plays in this deal',
  'lora.coach.clean': 'No play clearly cost points.',
  'lora.coach.clean-seat': '{name}: no play clearly cost points.',
  'lora.coach.mistake': '{name}: {card}',
  'lora.coach.mistaken-choice': '{name} chose {card}',
  'lora.coach.costliest': 'Costliest plays',
  'lora.coach.lesser': { one: '{count} more costly play: {points}', other: '{count} more costly plays: {points}' },
  'lora.coach.moment': 'Deal {number}, {contract}',
  'lora.coach.trick': 'Trick {number}',
  'lora.coach.layout': 'The layout',
  'lora.coach.to-lead': 'On lead',
  'lora.coach.to-open': 'Nothing is down yet',
  'lora.coach.hand': 'Hand',
  'lora.coach.was-played': 'Played',
  'lora.coach.was-chosen': 'Contract chosen',
  'lora.coach.was-better': 'Better',
  'lora.coach.void': '{name} has no {suits}.',
  'lora.coach.nor': '{one} or {other}',
  'lora.coach.figures':
    'Beside each choice are the points that it could expect in the deal, less the table’s average. A play’s cost is the gap between the two.',
  'lora.coach.excused': {
    one: '{count} decision is left out: a bot or the clock made it, or the seat changed hands.',
    other: '{count} decisions are left out: a bot or the clock made them, or the seat changed hands.',
  },
  'lora.coach.shares': 'The cards and the play',
  'lora.coach.cards': 'Cards',
  'lora.coach.play': 'Play',
  'lora.coach.count': 'Costly plays',
  'lora.coach.explained':
    'Play is what a player’s costly plays add up to. Cards is the rest: the hands dealt, the close calls, and how the others played. Both are estimates.',
  ...coachWhyEn,
} satisfies Record<string, Text>;
