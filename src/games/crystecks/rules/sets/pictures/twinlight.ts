import type { Art } from '../../cards/art.ts';

/** By each card's English name. */
export const TWINLIGHT_PICTURES: Readonly<Record<string, Art>> = {
  'Kindling Imp': {
    background: 'volcano',
    stickers: [
      ['imp', 44, 48, 72, 0, 'amber', 'glow', 0],
      ['campfire', 80, 80, 36, 0, 'ember', 'glow', 0],
      ['fire', 16, 84, 20, 0, 'gold', 'shine', 0],
    ],
  },
  'Fire Bloom': {
    background: 'emberwood',
    stickers: [
      ['flame', 50, 34, 62, 0, 'gold', 'shine', 0],
      ['lotus', 50, 62, 68, 0, 'ember', 'glow', 0],
      ['fire', 12, 62, 20, -15, 'ember', 'shine', 0],
      ['fire', 88, 58, 22, 15, 'ember', 'shine', 0],
    ],
  },
  'Blaze Boar': {
    background: 'glade',
    stickers: [
      ['flame', 32, 36, 62, -40, 'ember', 'shine', 0],
      ['boar', 54, 56, 74, 0, 'ruby', 'shadow', 0],
      ['high-grass', 14, 90, 28, 0, 'lime', 'none', 0],
      ['flame', 88, 92, 24, 0, 'ember', 'flat', 0],
    ],
  },
  'Pyre Jester': {
    background: 'toadstools',
    stickers: [
      ['flame', 50, 82, 66, 0, 'ember', 'shine', 0],
      ['goblin', 50, 62, 58, 0, 'ruby', 'none', 0],
      ['jester-hat', 50, 28, 54, 0, 'gold', 'none', 0],
      ['fire', 10, 50, 20, 0, 'ember', 'shine', 0],
      ['fire', 90, 44, 20, 0, 'ember', 'shine', 0],
    ],
  },
  'Ashwing Firebird': {
    background: 'stars',
    stickers: [
      ['flame', 50, 76, 56, 180, 'ruby', 'shine', 0],
      ['hawk-emblem', 50, 48, 84, 0, 'ember', 'glow', 0],
      ['feather', 12, 82, 22, -20, 'gold', 'flat', 0],
      ['feather', 88, 82, 22, 20, 'gold', 'flat', 1],
    ],
  },
  'Bramble Wolf': {
    background: 'deepwood',
    stickers: [
      ['ink-swirl', 50, 50, 100, 0, 'leaf', 'flat', 0],
      ['wolf-head', 50, 50, 72, 0, 'stone', 'shadow', 0],
      ['shut-rose', 14, 82, 38, -10, 'leaf', 'none', 0],
      ['raspberry', 84, 86, 24, 15, 'orchid', 'none', 0],
    ],
  },
  'Seed Song': {
    background: 'glade',
    stickers: [
      ['ground-sprout', 34, 64, 60, 0, 'lime', 'glow', 0],
      ['musical-notes', 70, 32, 44, 8, 'gold', 'none', 0],
      ['finch', 80, 78, 32, 0, 'sky', 'none', 1],
    ],
  },
  'Lily Toad': {
    background: 'moonpool',
    stickers: [
      ['lily-pads', 50, 90, 54, 0, 'leaf', 'none', 0],
      ['frog', 48, 54, 62, 0, 'lime', 'glow', 0],
      ['lotus', 88, 80, 26, 0, 'rose', 'glow', 0],
      ['dragonfly', 14, 46, 20, 0, 'ice', 'shine', 0],
    ],
  },
  'Wildfire Stag': {
    background: 'sunset',
    stickers: [
      ['burning-forest', 12, 76, 44, 0, 'ember', 'flat', 0],
      ['burning-forest', 90, 78, 40, 0, 'ember', 'flat', 1],
      ['flame', 50, 20, 50, 0, 'gold', 'shine', 0],
      ['deer-head', 50, 54, 80, 0, 'amber', 'shadow', 0],
    ],
  },
  'Antlered King': {
    background: 'aurora',
    stickers: [
      ['oak-leaf', 24, 82, 34, -70, 'leaf', 'none', 0],
      ['oak-leaf', 76, 82, 34, 70, 'leaf', 'none', 1],
      ['stag-head', 50, 54, 96, 0, 'pearl', 'glow', 0],
      ['jewel-crown', 50, 32, 30, 0, 'gold', 'glow', 0],
    ],
  },
  'Pond Turtle': {
    background: 'depths',
    stickers: [
      ['sea-turtle', 50, 54, 76, -8, 'jade', 'shadow', 0],
      ['bubbles', 86, 22, 26, 0, 'ice', 'flat', 0],
      ['reed', 8, 86, 36, 0, 'leaf', 'none', 0],
      ['salmon', 84, 86, 20, 0, 'amber', 'flat', 1],
    ],
  },
  Undertow: {
    background: 'depths',
    stickers: [
      ['whirlwind', 50, 54, 84, 0, 'sky', 'shadow', 0],
      ['salmon', 86, 66, 24, 40, 'rose', 'none', 1],
      ['bubbles', 14, 74, 26, 0, 'ice', 'flat', 0],
      ['oak-leaf', 58, 14, 20, 70, 'amber', 'none', 0],
    ],
  },
  'Pearl Warden': {
    background: 'depths',
    stickers: [
      ['mermaid', 34, 48, 76, 0, 'jade', 'glow', 0],
      ['oyster-pearl', 76, 74, 44, 0, 'gold', 'glow', 0],
      ['bubbles', 80, 26, 24, 0, 'ice', 'flat', 0],
    ],
  },
  'Marsh Hydra': {
    background: 'deepwood',
    stickers: [
      ['sea-serpent', 20, 68, 48, -8, 'jade', 'none', 1],
      ['sea-serpent', 82, 70, 48, 8, 'sky', 'none', 0],
      ['sea-serpent', 54, 44, 70, 0, 'lime', 'glow', 0],
      ['water-splash', 48, 86, 44, 0, 'jade', 'none', 0],
    ],
  },
  'Queen of Still Waters': {
    background: 'moonpool',
    stickers: [
      ['sylph', 48, 52, 78, 0, 'sky', 'glow', 0],
      ['jewel-crown', 48, 16, 22, 0, 'gold', 'none', 0],
      ['lotus', 12, 86, 26, 0, 'pearl', 'glow', 0],
      ['lotus', 86, 88, 26, 0, 'rose', 'glow', 0],
    ],
  },
  'Breeze Moth': {
    background: 'aurora',
    stickers: [
      ['wind-slap', 34, 66, 62, 0, 'ice', 'ghost', 0],
      ['fairy', 56, 46, 68, 0, 'ice', 'glow', 0],
      ['feather', 88, 84, 22, 20, 'pearl', 'flat', 0],
    ],
  },
  'Seeds on the Wind': {
    background: 'peaks',
    stickers: [
      ['wind-slap', 52, 50, 84, 0, 'pearl', 'ghost', 0],
      ['dandelion-flower', 28, 70, 50, 0, 'pearl', 'none', 0],
      ['dandelion-flower', 64, 40, 30, 0, 'gold', 'none', 0],
      ['dandelion-flower', 86, 18, 18, 0, 'pearl', 'flat', 0],
      ['dandelion-flower', 88, 62, 16, 0, 'pearl', 'flat', 0],
    ],
  },
  'Mirror Magpie': {
    background: 'dream',
    stickers: [
      ['mirror-mirror', 26, 56, 62, -6, 'ice', 'none', 0],
      ['raven', 26, 57, 30, 0, 'night', 'flat', 0],
      ['raven', 72, 54, 68, 0, 'sky', 'shadow', 1],
      ['emerald', 50, 92, 15, 0, 'gold', 'glow', 0],
    ],
  },
  'Kite Captain': {
    background: 'clouds',
    stickers: [
      ['kite', 70, 32, 58, 0, 'gold', 'shadow', 0],
      ['pixie', 32, 64, 60, -6, 'jade', 'shadow', 0],
      ['cloud', 82, 88, 40, 0, 'pearl', 'none', 0],
    ],
  },
  'Zephyr Queen': {
    background: 'peaks',
    stickers: [
      ['ink-swirl', 50, 52, 102, 0, 'pearl', 'ghost', 0],
      ['pixie', 48, 54, 78, 0, 'pearl', 'glow', 1],
      ['jewel-crown', 38, 16, 22, -12, 'gold', 'none', 0],
      ['feather', 88, 76, 24, 0, 'sky', 'none', 0],
      ['feather', 12, 78, 20, 0, 'sky', 'none', 1],
    ],
  },
  'Gloom Bat': {
    background: 'cave',
    stickers: [
      ['moon', 64, 34, 50, 0, 'violet', 'shine', 0],
      ['bat', 50, 54, 98, -8, 'orchid', 'shadow', 0],
      ['bat', 18, 84, 28, 12, 'violet', 'flat', 0],
      ['bat', 86, 84, 22, -14, 'violet', 'flat', 0],
    ],
  },
  'Toadstool Hex': {
    background: 'deepwood',
    stickers: [
      ['fire-ring', 50, 72, 76, 0, 'orchid', 'shine', 0],
      ['super-mushroom', 50, 48, 58, 0, 'orchid', 'none', 0],
      ['evil-eyes', 50, 62, 20, 0, 'night', 'flat', 0],
      ['grass-mushroom', 12, 80, 28, 0, 'violet', 'none', 0],
      ['grass-mushroom', 88, 80, 28, 0, 'violet', 'none', 1],
    ],
  },
  'Candle Witch': {
    background: 'emberwood',
    stickers: [
      ['witch-face', 42, 48, 76, 0, 'orchid', 'shadow', 0],
      ['candle-light', 84, 68, 46, 0, 'gold', 'glow', 0],
      ['candle-flame', 10, 86, 24, 0, 'gold', 'glow', 0],
    ],
  },
  'Dream Thief': {
    background: 'stars',
    stickers: [
      ['night-sleep', 80, 24, 34, 0, 'gold', 'shine', 0],
      ['hooded-figure', 42, 56, 76, 0, 'violet', 'glow', 0],
      ['star-swirl', 80, 76, 36, 0, 'rainbow', 'shine', 0],
    ],
  },
  'Laughing Shadow': {
    background: 'dream',
    stickers: [
      ['fire', 50, 46, 108, 0, 'night', 'flat', 0],
      ['sharp-smile', 50, 66, 42, -6, 'lime', 'shine', 0],
      ['bat', 14, 60, 22, -15, 'night', 'flat', 0],
      ['bat', 86, 30, 24, 15, 'night', 'flat', 0],
    ],
  },
  'Beetle Knight': {
    background: 'temple',
    stickers: [
      ['broadsword', 78, 42, 48, -20, 'pearl', 'none', 0],
      ['scarab-beetle', 48, 52, 66, 0, 'gold', 'glow', 0],
      ['shield', 22, 70, 36, -10, 'sky', 'none', 0],
    ],
  },
  'Amber Cage': {
    background: 'cave',
    stickers: [
      ['bird-cage', 50, 50, 86, 0, 'amber', 'glow', 0],
      ['fairy', 50, 62, 32, 0, 'jade', 'shine', 0],
      ['padlock', 76, 84, 24, 10, 'gold', 'none', 0],
    ],
  },
  'Firefly Shepherd': {
    background: 'stars',
    stickers: [
      ['shepherds-crook', 78, 50, 50, -25, 'bark', 'none', 0],
      ['sylph', 42, 54, 68, 0, 'gold', 'glow', 0],
      ['bee', 12, 74, 16, 0, 'lime', 'shine', 0],
      ['bee', 70, 88, 15, -20, 'lime', 'shine', 0],
      ['bee', 66, 12, 14, 20, 'lime', 'shine', 1],
    ],
  },
  'Sun Priestess': {
    background: 'temple',
    stickers: [
      ['sun', 50, 30, 58, 0, 'ember', 'shine', 0],
      ['sun-priest', 50, 56, 76, 0, 'pearl', 'shadow', 0],
      ['water-drop', 12, 70, 20, 0, 'sky', 'glow', 0],
      ['water-drop', 88, 70, 20, 0, 'sky', 'glow', 0],
    ],
  },
  'Noon Judgement': {
    background: 'dawn',
    stickers: [
      ['heraldic-sun', 50, 28, 58, 0, 'pearl', 'shine', 0],
      ['scales', 50, 62, 68, 0, 'gold', 'shadow', 0],
      ['flame', 10, 90, 26, 0, 'ember', 'flat', 0],
      ['flame', 90, 90, 26, 0, 'ember', 'flat', 1],
    ],
  },
};
