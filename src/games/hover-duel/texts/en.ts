import type { Text } from '../../../i18n/texts.ts';
import type { HoverRefusal } from '../rules/state.ts';

export const hoverDuelEn = {
  'hover-duel.name': 'Hover Duel',
  'hover-duel.unit': { one: 'duel won', other: 'duels won' },
  'hover-duel.about': 'Two hovercraft, two floors and shots that bounce. Duel a friend in real time, in the browser.',
  'hover-duel.keys': 'Keys: the keyboard button in the bar shows them and changes them. P or Esc pauses.',
  'hover-duel.your-turn': 'Ready?',
  'hover-duel.notify': 'Notify me when a duel is waiting for me',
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
  'hover-duel.option.manner.together-help': 'A phone, a tablet or a computer will do.',
  'hover-duel.option.manner.one-device-help': 'Each has a set of keys, or a gamepad.',

  'hover-duel.lobby.passed-round': 'You share this keyboard. Name the second player, or just press Add.',
  'hover-duel.lobby.next-name': 'Player 2',

  'hover-duel.round': 'Duel {round} of {rounds}',
  'hover-duel.score': 'Duels won',
  'hover-duel.player': 'Player {seat}',
  'hover-duel.health': 'health',
  'hover-duel.ammo': 'ammunition',
  'hover-duel.no-ammo': 'No shots',
  'hover-duel.ready': 'Ready',
  'hover-duel.resume': 'Resume',
  'hover-duel.not-yet': 'Not yet',
  'hover-duel.go': 'Go!',
  'hover-duel.drain-in': 'Health drains in',
  'hover-duel.drain': 'Time is up: health is draining',
  'hover-duel.afresh': 'The server was restarted, so this duel begins again. The score is kept.',
  'hover-duel.heading.duel': 'Duel {round}: {map}',
  'hover-duel.heading.paused': 'Paused',
  'hover-duel.heading.away': '{name} is away',
  'hover-duel.call.both': 'It starts when you are both ready',
  'hover-duel.call.awaited': '{name} is ready',
  'hover-duel.call.waiting': 'Waiting for {name}',
  'hover-duel.call.idle': '{name} is not playing',
  'hover-duel.call.watching': 'Waiting for the players',
  'hover-duel.call.walkover': 'After {seconds} seconds away, the player who stayed can claim a walkover.',
  'hover-duel.call.shortcut': 'Or press Enter or fire',
  'hover-duel.call.turn-phone': 'Turn your phone for a larger arena',
  'hover-duel.legend.yours': 'Your craft',
  'hover-duel.legend.arrows': 'or the arrows and Enter',
  'hover-duel.legend.touch': 'Left thumb: slide the way you want to go. Right thumb: fire.',
  'hover-duel.verdict.won': '{name} wins duel {round}',
  'hover-duel.verdict.mine': 'Duel {round} is yours!',
  'hover-duel.verdict.drawn': 'Duel {round} is a draw',

  'hover-duel.controls': 'Controls',
  'hover-duel.action.throttle': 'Forward',
  'hover-duel.action.brake': 'Brake, back',
  'hover-duel.action.left': 'Turn left',
  'hover-duel.action.right': 'Turn right',
  'hover-duel.action.fire': 'Fire',
  'hover-duel.key.space': 'Space',
  'hover-duel.key.left-shift': 'Left Shift',
  'hover-duel.key.right-shift': 'Right Shift',
  'hover-duel.key.idle': 'Choose a key to change it.',
  'hover-duel.key.asking': 'Press the new key. Esc keeps the old one.',
  'hover-duel.key.reserved': 'The browser needs that key. Press another.',
  'hover-duel.key.swapped': 'That key was in use, so the two have swapped:',
  'hover-duel.key.reset': 'The usual keys are back.',
  'hover-duel.key.usual': 'Back to the usual keys',

  'hover-duel.sheet.title': 'Duel by duel',
  'hover-duel.sheet.duel': 'Duel',
  'hover-duel.sheet.winner': 'Winner',
  'hover-duel.sheet.health': 'Health left',
  'hover-duel.sheet.length': 'Length',
  'hover-duel.sheet.seconds': 'Seconds',
  'hover-duel.sheet.draw': 'Draw',
  'hover-duel.sheet.empty': 'No duel has been fought to its end.',
  'hover-duel.sheet.walkover': 'Walkover',
  'hover-duel.sheet.by-walkover': '{name} wins by walkover.',

  'hover-duel.rules.goal': 'The duel',
  'hover-duel.rules.goal-text':
    'You each drive a hovercraft with {health} health, and a hit takes {damage} of it. Bring the other craft to zero and the duel is yours. If both go at once, it is a draw. Whoever wins most duels wins the match. A craft takes a moment to gather speed and to lose it, and turns wider the faster it goes.',
  'hover-duel.rules.keys-text':
    'Player 1 goes forward with W, brakes and reverses with S, turns left and right with A and D, and fires with Space. Player 2 has I, K, J and L for the same, and fires with the key to the right of L. It is the place of a key that counts, whatever your keyboard prints on it. The keyboard button at the table changes them.',
  'hover-duel.rules.sets-text':
    'Player 2 can also drive with the arrows, and fire with Enter or the number pad’s 0. If you have the keyboard to yourself, all of these keys are yours.',
  'hover-duel.rules.gamepad-text':
    'Gamepad: point the left stick where you want to go, or drive with the d-pad and the triggers. The buttons fire, and Start pauses. A second gamepad is player 2’s.',
  'hover-duel.rules.touch-text':
    'Touch screen: put your left thumb down and slide it the way you want to go. A short slide only turns the craft, to aim. Your right thumb fires.',
  'hover-duel.rules.shots': 'Shots bounce',
  'hover-duel.rules.shots-text':
    'You start with {ammo} shots. They bounce off walls, and fade after a few bounces or a few seconds. Once it has bounced, your own shot can hit you too.',
  'hover-duel.rules.shots-example': 'A shot off the wall reaches a craft behind cover.',
  'hover-duel.rules.floors': 'Two floors',
  'hover-duel.rules.floors-text':
    'Ramps lead up to platforms, and bridges join them. Craft and shots meet only what is on their own floor, so you can drive and shoot under a bridge. Whatever leaves through a gap in the outer wall comes in on the opposite side.',
  'hover-duel.rules.floors-example': 'The maps. Arrows point up the ramps, and the darker strips are bridges.',
  'hover-duel.rules.perks': 'Health and ammunition',
  'hover-duel.rules.perks-text':
    'Drive over a perk to collect it: it gives {mends} health or {loads} shots. New ones replace the old every {perkSeconds} seconds. After {drainSeconds} seconds there are no more, and both craft lose health until one has none. A clock counts down the last {warningSeconds} seconds before that.',
  'hover-duel.perk.mends': 'A cross gives {mends} health.',
  'hover-duel.perk.loads': 'Cartridges give {loads} shots.',
  'hover-duel.perk.raised': 'Corner brackets mean that it lies on the upper floor.',
  'hover-duel.rules.pause': 'Pauses',
  'hover-duel.rules.pause-text':
    'P, Esc or the pause button pauses. If you play on two devices, you both have to press it. A lost connection pauses the duel by itself, and after {seconds} seconds the player who stayed can claim a walkover.',
  'hover-duel.rules.credit': 'The idea, and the first map, come from a game by Will Bannister:',
  'hover-duel.rules.try': 'Try it against a bot',

  'hover-duel.refusal.already-confirmed': 'You are ready. The other player has yet to confirm.',
  'hover-duel.refusal.already-racing': 'The duel is already on.',
  'hover-duel.refusal.round-over': 'This duel is over.',
} satisfies Record<string, Text> & Record<`hover-duel.refusal.${HoverRefusal}`, Text>;

declare module '../../../i18n/texts.ts' {
  interface GameKeys {
    readonly 'hover-duel': keyof typeof hoverDuelEn;
  }
}
