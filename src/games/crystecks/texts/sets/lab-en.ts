import type { Text } from '../../../../i18n/texts.ts';

export const labEn = {
  'crystecks.lab.title': 'The lab',
  'crystecks.lab.pitch':
    'Bots play your cards against the starter decks, thousands of times, and measure what each card does for winning. It takes about a minute.',
  'crystecks.lab.start': 'Test my cards',
  'crystecks.lab.again': 'Test again',
  'crystecks.lab.resume': 'Go on testing',
  'crystecks.lab.empty': {
    one: '{count} empty place is filled by chance for the test. Only your own cards are charted.',
    other: '{count} empty places are filled by chance for the test. Only your own cards are charted.',
  },
  'crystecks.lab.left-out': 'Left out for breaking a rule:',
  'crystecks.lab.changed': 'The draft has changed. These results are for an earlier version of it.',
  'crystecks.lab.card-changed': 'Changed since the test',

  'crystecks.lab.state.running': 'The bots are duelling…',
  'crystecks.lab.state.stopped': 'The test is paused, since you were away or began another.',
  'crystecks.lab.state.failed': 'The test broke off, through a fault of the server.',
  'crystecks.lab.state.done': 'The test is finished.',
  'crystecks.lab.lost': 'The server has restarted, and the test was lost. Your draft is as you left it.',
  'crystecks.lab.others': 'The bots are also testing for others, so this takes longer.',
  'crystecks.lab.duels': { one: '{count} duel played', other: '{count} duels played' },
  'crystecks.lab.wins':
    'The starters are tuned decks from three sets, so a deck from one set usually wins less than half of its duels against them. Decks from this draft won {value}% (likely {low}% to {high}%).',

  'crystecks.lab.flagged': 'Worth another look',
  'crystecks.lab.none-flagged': 'No card is clearly too strong or too weak.',
  'crystecks.lab.verdict.strong': 'Too strong',
  'crystecks.lab.verdict.weak': 'Too weak',
  'crystecks.lab.verdict.unplayed': 'Hardly ever played',
  'crystecks.lab.advice.cost': 'Try a cost of {cost} in place of {now}.',
  'crystecks.lab.advice.cost-over-budget':
    'It plays like a card that costs {cost}, but that cost’s budget would not pay for it. Try other numbers or effects.',
  'crystecks.lab.advice.weaken': 'Try smaller numbers or fewer effects.',
  'crystecks.lab.advice.strengthen': 'Try larger numbers or other effects.',
  'crystecks.lab.advice.unplayed':
    'The bots cast it in {share}% of the duels in which they drew it. Try a lower cost or other effects.',

  'crystecks.lab.chart': 'Each card’s effect on winning',
  'crystecks.lab.legend':
    'The farther right the dot, the stronger the card. +5 means 5 more wins in 100 duels than a fair card of its cost and rarity, when drawn early. The line shows how far off luck may have put the dot. At the end, a card is flagged if its whole line is outside the green band.',
  'crystecks.lab.own': 'Yours',
  'crystecks.lab.weaker': 'weaker',
  'crystecks.lab.stronger': 'stronger',
  'crystecks.lab.fair': 'fair',
  'crystecks.lab.interval': '{value} wins in 100, somewhere from {low} to {high}',
  'crystecks.lab.unmeasured': 'Not measured yet',

  'crystecks.lab.refusal.nothing-to-test': 'There is no card to test yet. Make one first.',
  'crystecks.lab.refusal.too-many-starts': 'Too many tests were started from your network. Try again in a minute.',
  'crystecks.lab.refusal.address-busy': 'Several tests from your network are under way. Try again in a minute.',
  'crystecks.lab.refusal.busy': 'The lab is full just now. Try again in a minute.',
} satisfies Record<string, Text>;
