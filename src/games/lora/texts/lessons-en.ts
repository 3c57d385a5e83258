import type { Text } from '../../../i18n/texts.ts';

/** A step's refusal answers every other legal card. Each claim is checked in test/games/lora/learning/sentences.test.ts. */
export const lessonsEn = {
  'lora.lesson.name': 'Lesson',
  'lora.lesson.skip': 'Skip',
  'lora.lesson.skip-this': 'Skip this lesson',
  'lora.lesson.leave': 'Leave',
  'lora.lesson.watch': 'Now the others play.',
  'lora.lesson.done': 'Now you know Lora',
  'lora.lesson.stopped': 'The lessons can wait',
  'lora.lesson.onward':
    'A short game is seven deals, one of each contract, and the lowest total wins. Press Hint whenever you are unsure.',
  'lora.lesson.play': 'Play a real game',
  'lora.lesson.home': 'Home page',
  'lora.lesson.minimum-1':
    'You join mid-deal. A trick is one card each, in the suit led if you have it. So play the ace of clubs, your only club.',
  'lora.lesson.minimum-2':
    'The highest card of the suit led takes the trick: in Minimum, that costs you 1. Now you lead. Nothing is lower than the 7 of diamonds.',
  'lora.refusal.lesson-minimum-2': 'The higher the card, the likelier it is to take the trick. Lead the 7 of diamonds.',
  'lora.lesson.minimum-3':
    'The jack is winning this trick. Stay under it with the 10 of spades, and it cannot be yours.',
  'lora.refusal.lesson-minimum-3': 'The ace would beat the jack and take the trick. Play the 10 of spades.',
  'lora.lesson.minimum-4':
    'You have no hearts, so any card will do, and it cannot win: there are no trumps. Shed the ace of spades.',
  'lora.refusal.lesson-minimum-4': 'That would leave you the ace, which wins any trick in spades. Shed it now.',
  'lora.lesson.minimum-5':
    'Spades are led: your ace would have taken this trick. Play the 8 of diamonds, your last card.',
  'lora.lesson.minimum-end':
    'One trick, so 1 point. Points are penalties: they add up over the deals, and the lowest total wins.',
  'lora.lesson.maximum-1':
    'Now you want tricks: each is −1. You play last, so win as cheaply as you can, with the jack of diamonds.',
  'lora.refusal.lesson-maximum-1': 'The 7 loses this trick, and the ace can win a later one. The jack is just enough.',
  'lora.lesson.maximum-2': 'Cash your winners while you have the lead. Nothing beats the ace of diamonds.',
  'lora.refusal.lesson-maximum-2': 'Lead the ace of diamonds first: it draws out the diamonds that beat your 7.',
  'lora.lesson.maximum-3': 'Nobody else has a diamond left, so even the 7 of diamonds takes a trick.',
  'lora.refusal.lesson-maximum-3': 'The ace wins too, and it will keep. First see the 7 of diamonds win.',
  'lora.lesson.maximum-4': 'One more winner: the ace of spades.',
  'lora.lesson.maximum-end': 'Four tricks take 4 points off your total.',
  'lora.lesson.queens-1':
    'Here only queens cost: 2 each. You are last, and a queen is in the trick. Stay under it with the 9 of spades.',
  'lora.refusal.lesson-queens-1': 'The king would take the trick, and the queen with it. Play the 9 of spades.',
  'lora.lesson.queens-2': 'You have no diamonds. That is your chance to give away the queen of hearts.',
  'lora.refusal.lesson-queens-2': 'Keep the queen, and you may end up taking her yourself. Give her away now.',
  'lora.lesson.queens-3': 'Your king of spades takes this trick, but there is no queen in it, so it is free.',
  'lora.lesson.queens-end': 'A trick but no queen, so you score nothing. The four queens cost the others 8.',
  'lora.lesson.hearts-1':
    'Each heart costs 1, so you usually duck. But you have taken four, and all eight would be −8. Win with the ace of clubs.',
  'lora.refusal.lesson-hearts-1':
    'To collect the other hearts you need the lead. Take this trick with the ace of clubs.',
  'lora.lesson.hearts-2': 'You hold the two highest hearts, and only two others are out. Lead the ace of hearts.',
  'lora.refusal.lesson-hearts-2': 'Collect the hearts from the top while you have the lead: the ace first.',
  'lora.lesson.hearts-3': 'Only the 10 is still out. The king of hearts brings it in.',
  'lora.refusal.lesson-hearts-3': 'If anyone else takes a heart, each of yours costs 1. Lead the king of hearts.',
  'lora.lesson.hearts-4': 'All eight hearts are yours, so the last trick changes nothing. Play the 7 of clubs.',
  'lora.lesson.hearts-end': 'A sweep: −8. Seven hearts would have cost you 7, so try it only with the top cards.',
  'lora.lesson.jack-of-clubs-1':
    'Taking the jack of clubs costs 8, and your high clubs could catch it. You have no diamonds: shed the ace of clubs.',
  'lora.refusal.lesson-jack-of-clubs-1': 'Shed your highest club first, and keep the 9: it is lower than the jack.',
  'lora.lesson.jack-of-clubs-2':
    'Clubs are led, and the jack could still fall on this trick. Stay below it with the 9 of clubs.',
  'lora.refusal.lesson-jack-of-clubs-2': 'If the jack falls under your king, it costs you 8. Play the 9 of clubs.',
  'lora.lesson.jack-of-clubs-3': 'The jack has gone, and nothing else counts. Your king of clubs is safe now.',
  'lora.lesson.jack-of-clubs-end':
    'No points for you. The jack won its own trick, where your king would have taken it.',
  'lora.lesson.king-and-last-1':
    'The king of hearts costs 4, and so does the last trick. You have no clubs: shed the king of hearts.',
  'lora.refusal.lesson-king-and-last-1': 'You may not get another chance to lose the king of hearts. Shed it now.',
  'lora.lesson.king-and-last-2':
    'This trick is free, but the next is the last. Win now with the ace of spades, and keep your low card.',
  'lora.refusal.lesson-king-and-last-2':
    'That would leave you the ace for the last trick, which costs 4. Play the ace now.',
  'lora.lesson.king-and-last-3':
    'Lead the 7 of spades. Higher spades are still out, so someone else takes the last trick.',
  'lora.lesson.king-and-last-end':
    'Neither the king nor the last trick, so no points. Spend high cards early, and keep a low one for the end.',
  'lora.lesson.lora-1':
    'No tricks now: be first to lay down all your cards. The first card sets where every suit starts. Lay the queen of spades.',
  'lora.refusal.lesson-lora-1':
    'Any card may start. With queens, your kings and sevens follow soon: lay the queen of spades.',
  'lora.lesson.lora-2': 'Each suit opens with its queen and grows upward, a card a turn. Add the king of spades.',
  'lora.refusal.lesson-lora-2': 'That fits too, but go on with spades: the king brings your 7 closer.',
  'lora.lesson.lora-3': 'After the ace, a row goes on with the 7. Lay the 7 of spades.',
  'lora.refusal.lesson-lora-3': 'That fits too, but first see the 7 of spades follow the ace.',
  'lora.lesson.lora-4': 'Hold your queen back: all the other diamonds are stuck behind it. Lay the king of hearts.',
  'lora.refusal.lesson-lora-4':
    'You have no other diamond, so opening them helps only the others. Lay the king of hearts.',
  'lora.lesson.lora-5': 'It works: someone had to pass. Keep holding the queen, and lay the 7 of hearts.',
  'lora.refusal.lesson-lora-5': 'Keep the diamonds shut while another card fits. Lay the 7 of hearts.',
  'lora.lesson.lora-6': 'Only the queen of diamonds fits now, and you may not pass when a card fits.',
  'lora.lesson.lora-7': 'Neither of your jacks fits yet, so press Pass.',
  'lora.lesson.lora-8': 'Spades have reached the 10. The jack of spades completes the row.',
  'lora.lesson.lora-9': 'Lay the jack of hearts, and you are the first one out.',
  'lora.lesson.lora-end':
    'Going out first is −8, and the others get 1 for each card left. Your total is the lowest, so you win.',
} satisfies Record<string, Text>;
