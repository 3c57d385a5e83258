import type { Art } from '../../cards/art.ts';

/** By each card's English name. */
export const GLIMMERWOOD_PICTURES: Readonly<Record<string, Art>> = {
  'Ember Fox': {
    background: 'deepwood',
    stickers: [
      ['flame', 30, 62, 50, -24, 'ember', 'shine', 0],
      ['fox', 54, 54, 78, 0, 'ember', 'glow', 0],
      ['fire', 86, 30, 18, 0, 'ember', 'shine', 0],
      ['fire', 14, 40, 14, 0, 'gold', 'shine', 0],
    ],
  },
  'Spark Flick': {
    background: 'volcano',
    stickers: [
      ['fire-tail', 58, 40, 66, 10, 'ember', 'glow', 0],
      ['fairy-wand', 28, 72, 46, 80, 'gold', 'none', 0],
      ['sparkles', 78, 74, 34, 0, 'gold', 'shine', 0],
    ],
  },
  'Cinder Hart': {
    background: 'emberwood',
    stickers: [
      ['flame', 54, 16, 36, 0, 'ember', 'shine', 0],
      ['deer', 48, 56, 82, 0, 'ruby', 'glow', 0],
      ['flame', 12, 90, 28, 0, 'ember', 'flat', 0],
      ['flame', 88, 90, 32, 0, 'ember', 'flat', 1],
    ],
  },
  'Bonfire Dancer': {
    background: 'sunset',
    stickers: [
      ['campfire', 28, 72, 50, 0, 'ember', 'glow', 0],
      ['pixie', 66, 44, 70, -8, 'gold', 'glow', 1],
      ['musical-notes', 90, 78, 20, 10, 'rose', 'flat', 0],
    ],
  },
  'Old Smoulder': {
    background: 'volcano',
    stickers: [
      ['wyvern', 50, 46, 88, 0, 'ruby', 'glow', 0],
      ['two-coins', 22, 92, 26, 0, 'gold', 'none', 0],
      ['emerald', 50, 95, 16, 0, 'jade', 'none', 0],
      ['two-coins', 78, 93, 24, 0, 'gold', 'none', 1],
    ],
  },
  'Moss Badger': {
    background: 'glade',
    stickers: [
      ['fern', 20, 58, 50, -20, 'leaf', 'none', 0],
      ['fern', 80, 58, 50, 20, 'leaf', 'none', 1],
      ['badger', 50, 56, 68, 0, 'pearl', 'shadow', 0],
      ['sprout', 50, 17, 24, 0, 'lime', 'none', 0],
      ['grass-mushroom', 88, 90, 24, 0, 'ruby', 'none', 0],
    ],
  },
  'Sudden Spring': {
    background: 'meadow',
    stickers: [
      ['sprout', 50, 54, 76, 0, 'lime', 'glow', 0],
      ['daisy', 16, 78, 36, -10, 'rose', 'none', 0],
      ['daisy', 85, 76, 40, 10, 'pearl', 'none', 0],
      ['butterfly', 50, 14, 22, 15, 'orchid', 'none', 0],
    ],
  },
  'Acorn Keeper': {
    background: 'deepwood',
    stickers: [
      ['oak-leaf', 20, 80, 36, -30, 'leaf', 'none', 0],
      ['acorn', 66, 68, 52, 10, 'amber', 'glow', 0],
      ['pixie', 36, 38, 60, 0, 'lime', 'glow', 0],
    ],
  },
  'Elder Oak': {
    background: 'sunset',
    stickers: [
      ['oak', 50, 50, 94, 0, 'leaf', 'shadow', 0],
      ['owl', 66, 28, 18, 0, 'amber', 'none', 0],
      ['rabbit', 14, 88, 20, 0, 'pearl', 'none', 0],
      ['grass-mushroom', 86, 88, 24, 0, 'amber', 'none', 0],
    ],
  },
  'Mother of Groves': {
    background: 'deepwood',
    stickers: [
      ['willow-tree', 50, 42, 104, 0, 'leaf', 'ghost', 0],
      ['woman-elf-face', 50, 52, 72, 0, 'jade', 'glow', 0],
      ['daisy', 18, 86, 30, -12, 'rose', 'none', 0],
      ['daisy', 82, 86, 30, 12, 'gold', 'none', 0],
      ['butterfly', 86, 24, 18, 20, 'lime', 'shine', 0],
    ],
  },
  'Brook Otter': {
    background: 'falls',
    stickers: [
      ['otter', 48, 54, 78, 0, 'amber', 'shadow', 0],
      ['water-splash', 50, 90, 40, 0, 'ice', 'flat', 0],
      ['salmon', 84, 36, 26, -20, 'rose', 'none', 1],
      ['reed', 6, 78, 38, 0, 'jade', 'none', 0],
    ],
  },
  'Moonlit Study': {
    background: 'moonpool',
    stickers: [
      ['sparkles', 50, 26, 40, 0, 'gold', 'shine', 0],
      ['spell-book', 48, 62, 66, 0, 'pearl', 'glow', 0],
      ['candle-light', 10, 74, 32, 0, 'gold', 'glow', 0],
      ['feather', 88, 68, 32, 0, 'sky', 'none', 0],
    ],
  },
  'Silver Heron': {
    background: 'moonpool',
    stickers: [
      ['heron', 46, 50, 86, 0, 'pearl', 'glow', 0],
      ['reed', 10, 80, 42, 0, 'sea', 'none', 0],
      ['reed', 88, 82, 38, 0, 'sea', 'none', 1],
      ['dragonfly', 84, 50, 18, 0, 'jade', 'shine', 0],
    ],
  },
  'Second Sunrise': {
    background: 'falls',
    stickers: [
      ['sun', 50, 44, 78, 0, 'gold', 'shine', 0],
      ['dove', 50, 42, 50, 0, 'pearl', 'none', 0],
      ['lotus', 50, 86, 32, 0, 'rose', 'glow', 0],
    ],
  },
  'Lurker in the Mere': {
    background: 'deepwood',
    stickers: [
      ['sea-serpent', 50, 50, 84, 0, 'sky', 'glow', 0],
      ['lily-pads', 14, 90, 28, 0, 'jade', 'none', 0],
      ['water-splash', 56, 94, 36, 0, 'ice', 'flat', 0],
      ['reed', 92, 80, 40, 0, 'sea', 'none', 0],
    ],
  },
  'Dandelion Sprite': {
    background: 'meadow',
    stickers: [
      ['dandelion-flower', 72, 30, 48, 0, 'pearl', 'shine', 0],
      ['pixie', 38, 58, 68, 0, 'ice', 'shadow', 0],
      ['dandelion-flower', 86, 72, 20, 0, 'pearl', 'flat', 0],
      ['dandelion-flower', 12, 90, 18, 0, 'pearl', 'flat', 0],
    ],
  },
  Gust: {
    background: 'clouds',
    stickers: [
      ['wind-slap', 52, 48, 76, 0, 'ice', 'shadow', 0],
      ['cloud', 18, 60, 66, 0, 'pearl', 'none', 0],
      ['maple-leaf', 86, 40, 22, 30, 'amber', 'none', 0],
      ['oak-leaf', 78, 76, 22, 100, 'lime', 'none', 0],
    ],
  },
  'Cloud Lynx': {
    background: 'peaks',
    stickers: [
      ['lynx-head', 50, 46, 76, 0, 'ice', 'shadow', 0],
      ['cloud', 24, 86, 52, 0, 'pearl', 'none', 0],
      ['cloud', 76, 88, 56, 0, 'pearl', 'none', 1],
    ],
  },
  'Sky Whale': {
    background: 'clouds',
    stickers: [
      ['cloud', 84, 24, 34, 0, 'pearl', 'flat', 0],
      ['sperm-whale', 50, 48, 88, -6, 'sky', 'shadow', 0],
      ['finch', 14, 40, 16, 0, 'gold', 'none', 0],
      ['cloud', 26, 90, 46, 0, 'pearl', 'none', 0],
    ],
  },
  'Storm Eagle': {
    background: 'aurora',
    stickers: [
      ['lightning-branches', 14, 62, 50, 0, 'gold', 'shine', 0],
      ['lightning-branches', 86, 62, 50, 0, 'gold', 'shine', 1],
      ['eagle-emblem', 50, 50, 84, 0, 'ice', 'glow', 0],
    ],
  },
  'Masked Raccoon': {
    background: 'toadstools',
    stickers: [
      ['raccoon-head', 50, 50, 76, 0, 'pearl', 'shadow', 0],
      ['gem-pendant', 84, 84, 28, -12, 'gold', 'glow', 0],
      ['two-coins', 18, 88, 24, 0, 'gold', 'glow', 0],
    ],
  },
  Nightshade: {
    background: 'deepwood',
    stickers: [
      ['elderberry', 42, 42, 70, 0, 'orchid', 'glow', 0],
      ['round-potion', 70, 72, 44, 0, 'violet', 'glow', 0],
      ['water-drop', 34, 84, 16, 0, 'orchid', 'shine', 0],
    ],
  },
  'Never Mind': {
    background: 'dream',
    stickers: [
      ['fairy-wand', 38, 62, 62, 0, 'gold', 'shadow', 0],
      ['bubbles', 68, 34, 46, 0, 'ice', 'none', 0],
      ['frog', 80, 80, 30, 10, 'lime', 'shadow', 0],
      ['bubbles', 14, 40, 20, 0, 'ice', 'flat', 1],
    ],
  },
  'Borrowed Face': {
    background: 'stars',
    stickers: [
      ['cowled', 34, 52, 68, 0, 'violet', 'none', 0],
      ['duality-mask', 70, 56, 50, 16, 'rose', 'glow', 0],
      ['sparkles', 82, 18, 24, 0, 'orchid', 'shine', 0],
    ],
  },
  'Puppet Queen': {
    background: 'dream',
    stickers: [
      ['woman-elf-face', 50, 46, 60, 0, 'violet', 'glow', 0],
      ['jewel-crown', 50, 13, 34, 0, 'gold', 'none', 0],
      ['puppet', 16, 74, 44, -10, 'amber', 'none', 0],
      ['puppet', 84, 74, 44, 12, 'jade', 'none', 1],
    ],
  },
  'Amber Sentry': {
    background: 'temple',
    stickers: [
      ['spear-feather', 84, 48, 54, -45, 'pearl', 'none', 0],
      ['rock-golem', 46, 54, 74, 0, 'amber', 'glow', 0],
      ['shield', 22, 72, 34, -8, 'gold', 'none', 0],
    ],
  },
  Sunbeam: {
    background: 'glade',
    stickers: [
      ['sun', 72, 24, 50, 0, 'gold', 'glow', 0],
      ['striking-diamonds', 42, 56, 58, 0, 'gold', 'shine', 1],
      ['polar-star', 20, 84, 32, 0, 'pearl', 'shine', 0],
    ],
  },
  'Honey Herald': {
    background: 'meadow',
    stickers: [
      ['honeycomb', 18, 82, 38, 0, 'amber', 'none', 0],
      ['bee', 40, 44, 62, 0, 'gold', 'glow', 0],
      ['trumpet-flag', 78, 64, 42, -14, 'amber', 'none', 0],
    ],
  },
  'Banner of Dawn': {
    background: 'dawn',
    stickers: [
      ['vertical-banner', 50, 50, 88, 0, 'ruby', 'shadow', 0],
      ['sun', 50, 46, 26, 0, 'gold', 'flat', 0],
      ['dove', 14, 54, 22, -10, 'pearl', 'flat', 0],
      ['dove', 86, 36, 20, 10, 'pearl', 'flat', 1],
    ],
  },
  'Noonday Lion': {
    background: 'dawn',
    stickers: [
      ['sun', 50, 48, 108, 0, 'pearl', 'shine', 0],
      ['lion', 50, 52, 72, 0, 'amber', 'shadow', 0],
      ['jewel-crown', 52, 14, 28, 8, 'gold', 'none', 0],
    ],
  },
};
