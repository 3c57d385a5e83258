import type { Text } from '../../../i18n/texts.ts';
import type { Counted } from '../rules/pad/entry.ts';
import type { PadRefusal } from '../rules/pad/state.ts';

type NamedByRules = `refusal.${PadRefusal}` | `ask.${Counted}`;

export const padEn = {
  'lora-pad.name': 'Lora score pad',
  'lora-pad.unit': { one: 'point', other: 'points' },
  'lora-pad.about':
    'Playing with real cards? The pad says who deals what and does the sums, and the others follow on their own phones.',
  'lora-pad.keys': 'Keys: Enter opens the next deal and saves it, digits fill in its figures, Esc goes back.',
  'lora-pad.kept': 'You kept the score',
  'lora-pad.kept-early': 'You kept the score; ended early',
  'lora-pad.lobby.passed-round': 'Add everyone in the order of play.',

  'lora-pad.start.title': 'Score pad',
  'lora-pad.start.running': 'Back to the unfinished sheet',
  'lora-pad.start.names': 'The players in order, from the first dealer',
  'lora-pad.start.player': 'Player {seat}',
  'lora-pad.start.button': 'Start the sheet',

  'lora-pad.deals': '{name} deals',
  'lora-pad.starts': '{name} starts',
  'lora-pad.chooses': '{name} chooses',
  'lora-pad.dealing': 'deals',
  'lora-pad.enter': 'Enter this deal',
  'lora-pad.full': 'Every deal is entered',
  'lora-pad.check': 'Check the sheet, then finish.',
  'lora-pad.checking': 'The sheet is being checked.',
  'lora-pad.finish': 'Finish the game',
  'lora-pad.sure-finish': 'The result becomes final, and no deal can be corrected after that.',
  'lora-pad.end-early': 'End early',
  'lora-pad.how-to-correct': 'Press a deal to correct it.',
  'lora-pad.correct': 'Correct deal {number}, {contract}',
  'lora-pad.correcting': 'Correcting deal {number}',
  'lora-pad.corrected': 'Deal {deal} was corrected.',
  'lora-pad.erased': 'Deal {deal} was erased.',
  'lora-pad.was': 'was',
  'lora-pad.corrections-left': { one: '{count} correction left', other: '{count} corrections left' },
  'lora-pad.corrections-made': { one: '{count} correction', other: '{count} corrections' },
  'lora-pad.latest': 'Deal {number}: {contract}',
  'lora-pad.follow': 'Follow this pad',
  'lora-pad.follow-help': 'Scan this, or type the code on the home page, to see the sheet live.',
  'lora-pad.follow-link': 'Link to this pad',

  'lora-pad.ask.contract': 'Which contract was chosen?',
  'lora-pad.ask.tricks': 'How many tricks did each take?',
  'lora-pad.ask.queens': 'How many queens did each take?',
  'lora-pad.ask.hearts': 'How many hearts did each take?',
  'lora-pad.ask.cardsLeft': 'How many cards did each have left?',
  'lora-pad.ask.jack': 'Who took the jack of clubs?',
  'lora-pad.ask.king': 'Who took the king of hearts?',
  'lora-pad.ask.last-trick': 'Who took the last trick?',
  'lora-pad.ask.sixth-trick': 'Who took the sixth trick?',
  'lora-pad.ask.together': 'The king fell in that trick',
  'lora-pad.ask.passes': 'Passes by whoever went out',
  'lora-pad.ask.passes-help': 'The others’ follow from it.',
  'lora-pad.fewer-passes': 'One pass fewer',
  'lora-pad.more-passes': 'One pass more',
  'lora-pad.out': 'Out',
  'lora-pad.save': 'Save',
  'lora-pad.back': 'Back to the sheet',
  'lora-pad.other-contract': 'Change the contract',
  'lora-pad.erase': 'Erase',
  'lora-pad.sure-erase': 'This deal is taken off the sheet, and becomes the next to enter.',
  'lora-pad.wrong-sum': 'These make {sum}, but must make {total}.',
  'lora-pad.waiting': 'Kept on this device. It will be sent once the connection is back.',

  'lora-pad.rules.entering': 'Entering a deal',
  'lora-pad.rules.entering-text':
    'One device keeps the score. After each deal, press what each player took. The last figure fills itself in, and figures that cannot add up are refused.',
  'lora-pad.rules.correcting': 'Corrections',
  'lora-pad.rules.correcting-text':
    'Press any deal on the sheet to correct it, up to {count} times in one game. Everyone sees the old figures crossed out. The game ends only when you finish it.',
  'lora-pad.rules.lora': 'The rules of Lora',

  'lora-pad.refusal.nickname-missing': 'Type all four names.',
  'lora-pad.refusal.nickname-too-long': 'That name is too long: 20 characters is the most.',
  'lora-pad.refusal.nickname-taken': 'Two players have the same name. Add a letter to one of them.',
  'lora-pad.refusal.bad-level': 'A score pad has no bots.',
  'lora-pad.refusal.not-seated': 'Only the device that keeps this pad can write on it.',
  'lora-pad.refusal.keeper-only': 'Only the device that keeps this pad can write on it.',
  'lora-pad.refusal.stale': 'The sheet has changed meanwhile. Check it, and save again if need be.',
  'lora-pad.refusal.pad-closed': 'This game is finished, so its sheet is final.',
  'lora-pad.refusal.figures-missing': 'Something is still to be filled in.',
  'lora-pad.refusal.tricks-total': 'The tricks must add up to 8.',
  'lora-pad.refusal.queens-total': 'The queens must add up to 4.',
  'lora-pad.refusal.hearts-total': 'The hearts must add up to 8.',
  'lora-pad.refusal.not-together': 'If the king fell in that trick, one player took both.',
  'lora-pad.refusal.one-goes-out': 'Exactly one player goes out, with no cards left.',
  'lora-pad.refusal.too-many-left': 'Nobody can have more than 8 cards left.',
  'lora-pad.refusal.leader-laid-none': 'Whoever starts lays a card, so cannot have all 8 left.',
  'lora-pad.refusal.too-few-laid': 'Too many cards are left: nobody can go out before the others have laid more.',
  'lora-pad.refusal.too-many-passes': 'Too many passes: after each one, somebody else lays a card.',
  'lora-pad.refusal.not-next': 'That is not the next deal on the sheet.',
  'lora-pad.refusal.not-entered': 'That deal has not been entered yet.',
  'lora-pad.refusal.not-last': 'Only the latest deal can be erased. Correct an earlier one instead.',
  'lora-pad.refusal.other-contract': 'The sheet has another contract for that deal.',
  'lora-pad.refusal.already-picked': 'That contract has been picked before, or is not played at this table.',
  'lora-pad.refusal.unchanged': 'The sheet already has those figures.',
  'lora-pad.refusal.too-many-corrections': 'This game has had all its 100 corrections.',
  'lora-pad.refusal.deals-left': 'Some deals are still to be entered. To stop here, end the game early.',
} satisfies Record<string, Text> & Record<`lora-pad.${NamedByRules}`, Text>;

declare module '../../../i18n/texts.ts' {
  interface GameKeys {
    readonly 'lora-pad': keyof typeof padEn;
  }
}
