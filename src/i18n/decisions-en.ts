import type { News } from '../match/decisions/news.ts';
import type { Exit } from '../match/model/match.ts';
import type { Choice, Motion } from '../match/model/proposals.ts';
import type { Text } from './texts.ts';

type NamedByModel =
  | `ballot.${Choice}`
  | `${'decide' | 'motion'}.${Motion}`
  | `${'exit' | 'lost'}.${Exit['why']}`
  | `news.${News['kind']}`;

export const decisionsEn = {
  'decide.title': 'Pause, take back or end',
  'decide.title-no-take-backs': 'Pause or end',
  'decide.both': 'While you are both here, you both have to agree.',
  'decide.majority': 'A majority of the people here decides.',
  'decide.all-agree': 'A move is taken back only if everyone agrees.',
  'decide.pause': 'Pause',
  'decide.resume': 'Resume',
  'decide.take-back': 'Take back my last move',
  'decide.end': 'End the game',
  'decide.lobby': 'Change seats or rules',
  'decide.hold': 'Hold on',

  'motion.pause': '{name} asks for a pause',
  'motion.resume': 'Paused. {name} wants to go on',
  'motion.take-back': '{name} asks to take back a move',
  'motion.end': '{name} wants to end the game',
  'motion.lobby': '{name} wants a new game, from the lobby',

  'strip.title': 'What the table is deciding',
  'strip.agree': 'Agree',
  'strip.object': 'No',
  'strip.withdraw': 'Withdraw',
  'strip.votes': '{votes} of {needed}',
  'strip.absent': '{words}. Away, but with a vote: {names}',
  'strip.paused': 'Paused',
  'strip.fold': 'Fold or unfold',
  'strip.next': 'Next question',

  'ballot.away': '{name} is away',
  'ballot.idle': '{name} is not playing',
  'ballot.held': 'A bot plays for {name}',
  'ballot.opened': 'The seat of {name} is open to a newcomer',
  'ballot.wait': 'Wait',
  'ballot.bot': 'Let a bot play',
  'ballot.open': 'Open the seat',
  'ballot.end': 'End the game',
  'ballot.walkover': 'Claim a walkover',

  'idle.awaited': 'The table is waiting for you',
  'idle.replaced': 'The table has gone on without you',
  'idle.back': 'I am back',

  'sure.title': 'Are you sure?',
  'sure.no': 'Cancel',
  'sure.end': 'If this carries, the game ends for everyone, with the standings so far.',
  'sure.end-alone': 'The game ends, with the standings so far.',
  'sure.open': 'The first to follow the invite link takes over the hand and the score of {name}, for good.',
  'sure.walkover': 'The match ends, and {name} loses it.',
  'sure.claim': 'That browser gets the seat of {name} and sees its hand. Agree only if you know who is asking.',
  'sure.remove': '{name} will lose the seat at this table.',

  'turn.thinking': '{name} is thinking',
  'turn.nudge': 'Nudge {name}',
  'turn.late': 'Out of time',
  'turn.days': 'd',
  'turn.hours': 'h',
  'clock.name': 'Time for a move',
  'clock.none': 'No limit',
  'clock.seconds': '{seconds} s',
  'clock.chosen': '{seconds} s for a move',
  'clock.help': 'When the time and a small reserve run out, a sensible move is made for you.',

  'news.late': '{name} ran out of time, so the clock made the move.',
  'news.taken-back': '{name} took back a move.',
  'news.dropped': 'The proposal was dropped.',
  'news.nudge': '{by} nudges {name}.',

  'claim.question': 'Is one of these seats yours?',
  'claim.i-am': 'I am {name}',
  'claim.explained':
    'The people at the table will confirm it. If your old browser is still there, confirm it in that one.',
  'claim.asked': 'Someone in another browser says that they are {name}',
  'claim.mine': 'Another browser asks for your seat',
  'claim.confirm': 'Give the seat',
  'claim.waiting': 'You have asked for the seat of {name}. Someone at the table has to confirm it.',
  'claim.waiting-on-self':
    'The seat of {name} is open in your old browser. Confirm there, or close it so that the others can.',
  'claim.waiting-alone':
    'Only the browser that has the seat of {name} can confirm. Open the game there, or use your key.',
  'claim.retake': 'Take my seat back',

  'exit.given': 'While you were away, the table gave the seat of {name} to a newcomer.',
  'exit.moved': 'The seat of {name} was moved to another device with your private link.',
  'exit.claimed': 'Another browser asked for the seat of {name}, and got it. If that was not you, take it back.',
  'exit.retaken': 'The browser that had the seat of {name} has taken it back.',
  'exit.freed': 'While you were away from the lobby, the seat of {name} was freed.',
  'exit.removed': 'The host removed you from this table.',
  'exit.turned-down': 'You did not get the seat of {name}.',
  'lost.given': 'Seat given to a newcomer',
  'lost.moved': 'Moved to another device',
  'lost.claimed': 'Claimed by another browser',
  'lost.retaken': 'Taken back by another browser',
  'lost.freed': 'Seat freed',
  'lost.removed': 'Removed by the host',
  'lost.turned-down': 'Seat not given',

  'key.title': 'Move to another device',
  'key.explained':
    'Your seats and your record belong to this browser. A private link moves them all to another. Save it somewhere safe, and it is your key if this browser is ever lost.',
  'key.make': 'Get my private link',
  'key.link': 'Your private link',
  'key.warning':
    'Open it on your other device, or save it as a key. It moves all your seats and your record, once, for anyone who has it.',
  'key.renew': 'Renew the link',
  'key.replaces': 'You already have a private link. If you make a new one, the old one stops working.',
  'key.replace': 'Make a new link',
  'key.arrival': 'Move everything here',
  'key.moves': {
    one: 'This moves the record of {name}, with {count} match, to this device.',
    other: 'This moves the record of {name}, with {count} matches, to this device.',
  },
  'key.spent': 'The other device will only watch. The link is then used up, so make a new one here if you want a key.',
  'key.own': 'This is your own link, and it works. Open it on your other device.',
} satisfies Record<string, Text> & Record<NamedByModel, Text>;
