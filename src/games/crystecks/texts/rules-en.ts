import type { Text } from '../../../i18n/texts.ts';

export const rulesEn = {
  'crystecks.rules.goal': 'The goal',
  'crystecks.rules.goal-text':
    'Both players start with {health} health, a deck of {deck} cards and {hand} cards in hand, which they may redraw once. You lose at 0 health, or when you have to draw from an empty deck. Health never goes above {mostHealth}.',
  'crystecks.rules.turn': 'A turn',
  'crystecks.rules.turn-text':
    'Your energy and your fiends recover at upkeep, and you draw a card, though not in the duel’s first turn. Then attune, play cards, attack, and play more if you like. At the end, damage to fiends heals and you discard down to {limit} cards.',
  'crystecks.rules.energy': 'Attuning and energy',
  'crystecks.rules.energy-text':
    'Once a turn you may attune any card from your hand. The card is gone for good, and gives you one energy of a colour in its cost, now and in every later turn. A colour in a cost needs energy of that colour, and Prism takes any. What you do not spend can still be used in your opponent’s turn.',
  'crystecks.rules.combat': 'Combat',
  'crystecks.rules.combat-text':
    'Fiends attack the other player, but not on the turn they arrive. Attacking exhausts a fiend, so it cannot block in the next turn. The defender may block each attacker with one fiend or several. All deal their power at once, and an attacker’s goes to its blockers in the order in which they were chosen. A fiend dies when its damage reaches its health.',
  'crystecks.rules.windows': 'Answering with a cantrip',
  'crystecks.rules.windows-text':
    'You may cast a cantrip in your own play phases, and in a window: after your opponent casts a card, after attackers, after blockers, and at the end of your opponent’s turn. The card cast last resolves first.',

  'crystecks.rules.cards': 'The four types of card',
  'crystecks.rules.fiend': 'It stays and fights. Its power is on the left and its health on the right.',
  'crystecks.rules.spell': 'It acts once, in your own turn, and joins your fallen cards.',
  'crystecks.rules.cantrip': 'It acts once, and can also be cast as an answer.',
  'crystecks.rules.charm': 'It stays: on the battlefield, on a player, or on a fiend, with which it leaves.',
  'crystecks.rules.effects': 'Effects',
  'crystecks.rules.effects-text':
    'An ally is a fiend of yours other than the card itself. A shield takes damage in place of its holder until it is used up. An effect whose target has gone does nothing. Each effect on a card fires at most {firings} times until its owner’s next upkeep, and no Wisp comes to a player who has {crowded} fiends.',
  'crystecks.rules.keywords': 'Keywords',
  'crystecks.rules.crystals': 'The crystals',
  'crystecks.rules.prism': 'The plainest effects, at a higher price. It fits in any deck.',
  'crystecks.rules.red': 'Speed: direct damage, and attacking at once. It cannot heal.',
  'crystecks.rules.green': 'Strength: large fiends and extra attunement. It cannot cancel or borrow.',
  'crystecks.rules.blue': 'Recovery: healing, reviving and drawing. It cannot attack at once.',
  'crystecks.rules.cyan': 'Flexibility: Drifting fiends, returning to hand and cheap cantrips. It cannot destroy.',
  'crystecks.rules.magenta': 'Trickery: discarding, cancelling and borrowing. It cannot shield.',
  'crystecks.rules.yellow':
    'Order: shields, exhausting, charms and sweeping the battlefield. It cannot make anyone discard.',
} satisfies Record<string, Text>;
