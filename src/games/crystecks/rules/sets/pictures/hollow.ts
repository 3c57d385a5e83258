import type { Art } from '../../cards/art.ts';

/** By each card's English name. */
export const HOLLOW_PICTURES: Readonly<Record<string, Art>> = {
  'Glass Beetle': {
    background: 'cave',
    stickers: [
      ['flying-beetle', 50, 50, 72, 18, 'ice', 'glow', 0],
      ['sparkles', 84, 20, 26, 0, 'pearl', 'shine', 0],
      ['emerald', 22, 88, 16, 0, 'rainbow', 'none', 0],
    ],
  },
  'Crystal Fawn': {
    background: 'deepwood',
    stickers: [
      ['crystal-growth', 84, 76, 42, 0, 'violet', 'glow', 0],
      ['deer', 44, 56, 72, 0, 'rainbow', 'glow', 1],
      ['sparkles', 76, 22, 28, 0, 'ice', 'shine', 0],
    ],
  },
  'Geode Tortoise': {
    background: 'dawn',
    stickers: [
      ['crystal-growth', 42, 36, 50, 0, 'violet', 'glow', 0],
      ['tortoise', 50, 66, 78, 0, 'stone', 'shadow', 0],
      ['crystal-cluster', 90, 88, 18, 0, 'orchid', 'none', 0],
    ],
  },
  'Quartz Golem': {
    background: 'cave',
    stickers: [
      ['ice-golem', 50, 50, 84, 0, 'rose', 'glow', 0],
      ['floating-crystal', 90, 22, 22, 10, 'pearl', 'shine', 0],
    ],
  },
  'Lost Lantern': {
    background: 'deepwood',
    stickers: [
      ['old-lantern', 50, 54, 70, 8, 'gold', 'glow', 0],
      ['fairy', 82, 26, 22, 20, 'pearl', 'flat', 0],
      ['fairy', 18, 52, 16, -30, 'pearl', 'flat', 1],
      ['high-grass', 26, 90, 32, 0, 'jade', 'none', 0],
      ['fern', 84, 84, 30, 0, 'jade', 'none', 1],
    ],
  },
  'Shard Toss': {
    background: 'stars',
    stickers: [
      ['shatter', 74, 72, 52, 0, 'rainbow', 'shine', 0],
      ['striking-diamonds', 42, 42, 68, 0, 'pearl', 'glow', 0],
      ['polar-star', 86, 20, 18, 0, 'ice', 'shine', 0],
    ],
  },
  'Hotfoot Hare': {
    background: 'sunset',
    stickers: [
      ['flame', 20, 72, 44, -70, 'ember', 'shine', 0],
      ['rabbit', 56, 50, 68, -14, 'pearl', 'shadow', 0],
      ['flame', 56, 90, 24, -40, 'ember', 'flat', 0],
    ],
  },
  'Ring of Embers': {
    background: 'stars',
    stickers: [
      ['fire-ring', 50, 56, 88, 0, 'ember', 'glow', 0],
      ['fire-gem', 50, 32, 28, 0, 'ruby', 'glow', 0],
      ['sparkles', 78, 84, 22, 0, 'gold', 'flat', 0],
    ],
  },
  'Coal Salamander': {
    background: 'volcano',
    stickers: [
      ['stone-pile', 50, 90, 56, 0, 'night', 'none', 0],
      ['flame', 52, 36, 56, 0, 'ruby', 'shine', 0],
      ['gecko', 50, 50, 72, 20, 'ember', 'glow', 0],
    ],
  },
  'Falling Stars': {
    background: 'stars',
    stickers: [
      ['burning-meteor', 44, 56, 66, 0, 'ember', 'glow', 0],
      ['falling-star', 78, 24, 36, 0, 'gold', 'shine', 1],
      ['falling-star', 84, 74, 28, 0, 'rose', 'shine', 1],
    ],
  },
  'Thicket Bear': {
    background: 'glade',
    stickers: [
      ['pine-tree', 88, 50, 56, 0, 'leaf', 'none', 0],
      ['polar-bear', 48, 58, 80, 0, 'bark', 'shadow', 0],
      ['fern', 10, 84, 34, 0, 'lime', 'none', 0],
      ['raspberry', 86, 90, 18, 0, 'ruby', 'none', 0],
    ],
  },
  'Hungry Hedgehog': {
    background: 'meadow',
    stickers: [
      ['hedgehog', 46, 66, 80, 0, 'amber', 'shadow', 0],
      ['shiny-apple', 36, 36, 34, -15, 'ruby', 'none', 0],
      ['acorn', 64, 40, 20, 30, 'bark', 'none', 0],
      ['super-mushroom', 90, 86, 20, 0, 'ruby', 'none', 0],
    ],
  },
  'Bark Mantle': {
    background: 'deepwood',
    stickers: [
      ['wing-cloak', 50, 52, 84, 0, 'bark', 'glow', 0],
      ['oak-leaf', 30, 30, 28, -20, 'lime', 'none', 0],
      ['oak-leaf', 70, 30, 28, 20, 'lime', 'none', 1],
      ['emerald', 50, 36, 15, 0, 'jade', 'glow', 0],
    ],
  },
  'Toadstool Giant': {
    background: 'glade',
    stickers: [
      ['rock-golem', 50, 68, 66, 0, 'pearl', 'shadow', 0],
      ['super-mushroom', 50, 30, 60, 0, 'ruby', 'none', 0],
      ['evil-eyes', 50, 44, 20, 0, 'night', 'flat', 0],
      ['pine-tree', 8, 88, 22, 0, 'leaf', 'none', 0],
      ['pine-tree', 92, 90, 18, 0, 'leaf', 'none', 0],
    ],
  },
  'Dew Sprite': {
    background: 'glade',
    stickers: [
      ['water-drop', 50, 48, 92, 0, 'sky', 'shadow', 0],
      ['sylph', 50, 62, 44, 0, 'pearl', 'flat', 0],
      ['high-grass', 12, 86, 34, 0, 'jade', 'none', 0],
      ['water-drop', 86, 66, 18, 0, 'ice', 'glow', 0],
    ],
  },
  'Wishing Well': {
    background: 'moonpool',
    stickers: [
      ['well', 50, 56, 74, 0, 'sky', 'glow', 0],
      ['polar-star', 50, 12, 22, 0, 'gold', 'shine', 0],
      ['two-coins', 84, 86, 22, 0, 'gold', 'glow', 0],
      ['high-grass', 14, 86, 28, 0, 'jade', 'none', 0],
    ],
  },
  'River Serpent': {
    background: 'falls',
    stickers: [
      ['sea-dragon', 50, 48, 78, 0, 'jade', 'shadow', 0],
      ['big-wave', 14, 86, 38, 0, 'sky', 'none', 0],
      ['big-wave', 86, 88, 34, 0, 'sky', 'none', 1],
    ],
  },
  'Swan Maiden': {
    background: 'aurora',
    stickers: [
      ['woman-elf-face', 30, 36, 54, 0, 'ice', 'ghost', 0],
      ['swan', 54, 62, 74, 0, 'pearl', 'glow', 0],
      ['jewel-crown', 72, 22, 18, 8, 'gold', 'none', 0],
      ['lotus', 12, 88, 22, 0, 'rose', 'none', 0],
    ],
  },
  'Drowsy Sloth': {
    background: 'meadow',
    stickers: [
      ['sloth', 48, 54, 76, 0, 'amber', 'shadow', 0],
      ['fern', 24, 17, 48, -45, 'leaf', 'none', 0],
      ['fern', 72, 15, 48, 45, 'leaf', 'none', 1],
      ['night-sleep', 86, 82, 22, 0, 'pearl', 'none', 0],
    ],
  },
  Lullaby: {
    background: 'stars',
    stickers: [
      ['night-sleep', 44, 44, 68, 0, 'gold', 'glow', 0],
      ['cloud', 40, 82, 60, 0, 'ice', 'none', 0],
      ['musical-notes', 84, 68, 28, 10, 'ice', 'shine', 0],
    ],
  },
  'Mist Falcon': {
    background: 'peaks',
    stickers: [
      ['cloud', 24, 76, 58, 0, 'pearl', 'ghost', 0],
      ['crow-dive', 52, 46, 76, 0, 'stone', 'shadow', 0],
      ['cloud', 74, 86, 60, 0, 'pearl', 'ghost', 1],
    ],
  },
  'Gale Warden': {
    background: 'aurora',
    stickers: [
      ['whirlwind', 50, 74, 56, 0, 'pearl', 'ghost', 0],
      ['djinn', 50, 46, 78, 0, 'ice', 'glow', 0],
      ['maple-leaf', 88, 62, 18, 40, 'amber', 'flat', 0],
      ['maple-leaf', 12, 70, 15, -30, 'amber', 'flat', 0],
    ],
  },
  'Trickster Cat': {
    background: 'dream',
    stickers: [
      ['cat', 48, 56, 78, 0, 'amber', 'shadow', 0],
      ['yarn', 84, 84, 26, 0, 'jade', 'none', 0],
      ['carnival-mask', 64, 38, 34, 0, 'violet', 'none', 0],
    ],
  },
  'Graveside Crow': {
    background: 'toadstools',
    stickers: [
      ['moon', 66, 30, 48, 0, 'pearl', 'shine', 0],
      ['tombstone', 50, 88, 56, 0, 'stone', 'none', 0],
      ['raven', 50, 42, 62, 0, 'violet', 'shadow', 0],
      ['dead-wood', 8, 66, 48, 0, 'night', 'flat', 0],
    ],
  },
  Wilt: {
    background: 'cave',
    stickers: [
      ['pollen-dust', 48, 54, 78, 0, 'rose', 'shadow', 0],
      ['high-grass', 18, 86, 38, 0, 'bark', 'none', 0],
      ['oak-leaf', 84, 86, 20, 80, 'bark', 'none', 0],
    ],
  },
  'Mesmer Moth': {
    background: 'stars',
    stickers: [
      ['vortex', 50, 50, 150, 0, 'orchid', 'ghost', 0],
      ['fairy', 50, 50, 76, -30, 'rainbow', 'shadow', 0],
      ['sparkles', 86, 84, 24, 0, 'pearl', 'shine', 0],
    ],
  },
  'Sundial Golem': {
    background: 'dawn',
    stickers: [
      ['sundial', 50, 26, 66, 0, 'gold', 'glow', 0],
      ['golem-head', 50, 64, 56, 0, 'stone', 'shadow', 0],
      ['hourglass', 88, 80, 28, 8, 'gold', 'none', 0],
    ],
  },
  'Final Word': {
    background: 'temple',
    stickers: [
      ['tied-scroll', 26, 80, 38, 0, 'pearl', 'none', 0],
      ['shatter', 72, 76, 40, 0, 'pearl', 'shine', 0],
      ['gavel', 50, 44, 68, 0, 'gold', 'shadow', 0],
    ],
  },
  'Owl Magistrate': {
    background: 'stars',
    stickers: [
      ['owl', 42, 48, 74, 0, 'amber', 'glow', 0],
      ['spell-book', 42, 90, 34, 0, 'pearl', 'none', 0],
      ['scales', 84, 70, 34, 0, 'gold', 'glow', 0],
    ],
  },
  'Queen of the Hive': {
    background: 'temple',
    stickers: [
      ['honeycomb', 50, 54, 94, 0, 'amber', 'ghost', 0],
      ['bee', 48, 52, 70, 0, 'gold', 'shadow', 0],
      ['jewel-crown', 76, 44, 24, 25, 'ruby', 'none', 0],
      ['bee', 12, 78, 18, 0, 'gold', 'flat', 0],
      ['bee', 88, 86, 18, 0, 'gold', 'flat', 1],
    ],
  },
};
