import type { Text } from '../../../i18n/texts.ts';
import type { Code, Prize } from '../coach/reason.ts';
import type { Rank } from '../rules/deck.ts';

/** `{best}` is a card as the object of a sentence, and `{bestSubject}` as its subject. They differ in Serbian. */
export const coachWhyEn = {
  'lora.why.forced': 'There is nothing to choose here.',
  'lora.why.settled': 'Nothing is left to win or lose in this deal, so any card will do.',
  'lora.why.equal': '{bestSubject} and {otherSubject} are equal: no card that matters lies between them.',
  'lora.why.close': 'It is close: {bestSubject} and {otherSubject} come out about the same by the end of the deal.',
  'lora.why.unsure': 'Hard to say: the gap between {bestSubject} and {otherSubject} may be only chance.',
  'lora.why.numbers': 'No one thing decides it, only the numbers: {bestSubject} does better than {otherSubject}.',
  'lora.why.sweep':
    'Go for all eight hearts: you get them {withBest}% of the time after {best}, and {withOther}% after {other}.',
  'lora.why.stop-sweep':
    'Stop {name}, who has every heart so far and gets all eight {withOther}% of the time after {other}, against {withBest}%.',
  'lora.why.sweep-risk':
    'Guard against a sweep: after {other} someone gets all eight hearts {withOther}% of the time, against {withBest}%.',
  'lora.why.double-king':
    'The king costs double in the penalised trick, and after {other} you take it there {withOther}% of the time, against {withBest}%.',
  'lora.why.duck-last': 'You are last, and {cardSubject} is already in the trick: stay under with {best}.',
  'lora.why.duck-penalty':
    '{cardSubject} is already in the trick: stay under with {best}, as {otherSubject} takes it {withOther}% of the time.',
  'lora.why.duck': 'This trick costs points: stay under {top}, as {otherSubject} takes it {withOther}% of the time.',
  'lora.why.duck-sure': 'This trick costs points, and {otherSubject} is sure to take it: stay under {top}.',
  'lora.why.own-penalty':
    '{otherSubject} costs points itself, and played now it wins this trick {withOther}% of the time.',
  'lora.why.dead-suit':
    'Nobody else has {suit} left, so {otherSubject} is sure to take the trick and whatever is thrown on it.',
  'lora.why.void-behind':
    'Remember that {name} has no {suit} and can discard: {otherSubject} then takes {prize} {withOther}% of the time.',
  'lora.why.may-fall':
    '{cardSubject} is still out and can fall under {other}, which takes {prize} now {withOther}% of the time.',
  'lora.why.sure-loser':
    'Someone has to beat {best}, while {otherSubject} takes {prize} at once {withOther}% of the time.',
  'lora.why.short-suit':
    'The others hold only {count} of the {suit}, so a discard may come: {otherSubject} takes {prize} {withOther}% of the time.',
  'lora.why.likelier-beaten':
    '{otherSubject} is too likely to win: it takes {prize} now {withOther}% of the time, and {bestSubject} {withBest}%.',
  'lora.why.give-penalty': '{bestSubject} cannot win this trick, so this is the moment to give it to someone else.',
  'lora.why.discard-danger':
    'You have no {suit}, so be rid of {best}: kept, it later takes {prize} {withOther}% of the time.',
  'lora.why.duck-high': '{bestSubject} still fits under {top}: kept, it later takes {prize} {withOther}% of the time.',
  'lora.why.free-trick':
    'You are last and this trick is free, so spend {best}: kept, it later takes {prize} {withOther}% of the time.',
  'lora.why.yours-anyway':
    'The trick is yours either way, so spend {best}: kept, it later takes {prize} {withOther}% of the time.',
  'lora.why.spend-now': 'Now is the safer time for {best}: kept, it later takes {prize} {withOther}% of the time.',
  'lora.why.keep-low':
    'Keep {other} to duck with: without it, {cardSubject} takes {prize} {withOther}% of the time, against {withBest}%.',
  'lora.why.make-void':
    'Play your last card in {suit}, so that you can discard: {cardSubject} then takes {prize} {withBest}% of the time, not {withOther}%.',
  'lora.why.shorten':
    'Shorten your {suit}, to discard sooner: {cardSubject} then takes {prize} {withBest}% of the time, not {withOther}%.',
  'lora.why.draw-out':
    'Lead {best}, under {card}, to draw it out: you then take {prize} {withBest}% of the time, not {withOther}%.',
  'lora.why.stay-off-lead':
    'Stay off the lead: after {other}, {withOther}% of the time you have to lead next and take {prize}.',
  'lora.why.keep-exit':
    'Keep {other} as a sure way to lose a trick: without it, {cardSubject} takes {prize} {withOther}% of the time, not {withBest}%.',
  'lora.why.later-danger':
    'The danger is {cardSubject}: after {other} it takes {prize} {withOther}% of the time, after {best} {withBest}%.',
  'lora.why.win-last': 'You are last, and {bestSubject} beats everything in the trick: take it.',
  'lora.why.overtake': 'Nothing still out beats {best}, so take this trick now: {otherSubject} cannot win it.',
  'lora.why.cash':
    'Nothing still out beats {best}, so take the trick now: {otherSubject} wins it {withOther}% of the time.',
  'lora.why.likelier-win':
    'Fight for this trick: {bestSubject} wins it {withBest}% of the time, and {otherSubject} {withOther}%.',
  'lora.why.win-cheaply':
    '{bestSubject} is enough to win, and {otherSubject} then takes another trick {withBest}% of the time.',
  'lora.why.spare': '{otherSubject} cannot win this trick, so keep it: it wins a later one {withBest}% of the time.',
  'lora.why.wait': 'Wait with {other}: it wins {withOther}% of the time now, and {withBest}% if you keep it.',
  'lora.why.keep-entry':
    'Keep {other} to regain the lead: {cardSubject} then wins a trick {withBest}% of the time, not {withOther}%.',
  'lora.why.keep-guard':
    'Keep {other} to guard {card}, which then wins a trick {withBest}% of the time, not {withOther}%.',
  'lora.why.drive-out':
    'Lead {best} to drive out {top}: {cardSubject} then wins {withBest}% of the time, not {withOther}%.',
  'lora.why.take-lead':
    'With {best} you are sure to lead next, and {cardSubject} then wins {withBest}% of the time, not {withOther}%.',
  'lora.why.later-winner':
    'Play for {card}: it wins a trick {withBest}% of the time after {best}, and {withOther}% after {other}.',
  'lora.why.open-near':
    'Start where your cards come early: from {best} you wait for {count} of the others’ cards, from {other} for {otherCount}.',
  'lora.why.open-stranded':
    'Starting with {other} puts {cardSubject} in place {count} of 8, and you are left with it {withOther}% of the time, not {withBest}%.',
  'lora.why.open-many':
    'Start on the rank you hold more of: with {best} you open {count} of the four rows yourself, with {other} {otherCount}.',
  'lora.why.save-passes':
    'Passing costs here, and after {other} you pass next turn {withOther}% of the time, against {withBest}%.',
  'lora.why.block-seat': {
    one: 'Hold {other} back: {name} has {count} card left, and goes out {withOther}% of the time if you lay it, against {withBest}%.',
    other:
      'Hold {other} back: {name} has {count} cards left, and goes out {withOther}% of the time if you lay it, against {withBest}%.',
  },
  'lora.why.hold-and-move': '{bestSubject} moves its row toward {card}, while {otherSubject} only helps the others.',
  'lora.why.hold-back': {
    one: 'Hold {other} back: you have nothing after it, and it blocks {count} card of the others.',
    other: 'Hold {other} back: you have nothing after it, and it blocks {count} cards of the others.',
  },
  'lora.why.block-more':
    'Hold back the card that blocks more: {otherSubject} holds up {count} of the others’ cards, {bestSubject} {otherCount}.',
  'lora.why.row-can-wait': 'Your {suit} need nobody’s help and can wait, so move the row that leads to {card}.',
  'lora.why.longer-way':
    'Move the row with further to go: {cardSubject} waits for {count} of the others’ cards, your row after {other} for {otherCount}.',
  'lora.why.free-card':
    '{bestSubject} moves its row toward {card}, which is then left in your hand {withBest}% of the time, not {withOther}%.',
  'lora.why.next-move':
    '{bestSubject} lets you lay {card} next turn, while after {other} you pass {withOther}% of the time.',
  'lora.why.high-hand': 'You hold {count} of the eight aces and kings, which is a hand for {best}.',
  'lora.why.low-hand': 'With {count} of your eight cards below the 10, you can duck well in {best}.',
  'lora.why.too-low': 'With {count} of the eight aces and kings, this hand is too weak for {other}.',
  'lora.why.too-high': 'With {count} of the eight aces and kings, this hand wins too many tricks for {other}.',
  'lora.why.sweeping-hand': 'In {best}, this hand takes all eight hearts {withBest}% of the time.',
  'lora.why.quick-layout': 'In {best} you set the starting rank, and this hand goes out first {withBest}% of the time.',
  'lora.why.slow-layout': 'This hand is slow for {other}: it goes out first only {withOther}% of the time.',
  'lora.why.safe-hand': 'This hand is safe for {best}: it takes {prize} just {withBest}% of the time.',
  'lora.why.dangerous-card': 'In {other}, {cardSubject} would take {prize} {withOther}% of the time.',

  'lora.why.prize.trick': 'a trick',
  'lora.why.prize.last-trick': 'the last trick',
  'lora.why.prize.sixth-trick': 'the sixth trick',
  'lora.why.prize.costly-trick': 'its own trick',
  'lora.why.prize.queen': 'a queen',
  'lora.why.prize.heart': 'hearts',
  'lora.why.prize.jack': 'the jack',
  'lora.why.prize.king': 'the king',
  'lora.why.rank.7': '7',
  'lora.why.rank.8': '8',
  'lora.why.rank.9': '9',
  'lora.why.rank.T': '10',
  'lora.why.rank.J': 'jack',
  'lora.why.rank.Q': 'queen',
  'lora.why.rank.K': 'king',
  'lora.why.rank.A': 'ace',
  'lora.why.card': 'the {rank} of {suit}',
} satisfies Record<`lora.why.${Code | `prize.${Prize}` | `rank.${Rank}` | 'card'}`, Text>;
