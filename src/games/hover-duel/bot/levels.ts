export type Level = 'easy' | 'medium' | 'expert';

/** Times are in ticks, and distances in the map's units. */
export interface Skill {
  /** The age of all that it knows of the other craft and of shots. */
  readonly reaction: number;
  /** The most by which a burst is aimed to one side of its target. */
  readonly aimError: number;
  /** The share of the other craft's motion that it allows for. */
  readonly lead: number;
  /** The longest flight of a shot that it tries. */
  readonly range: number;
  /** It backs away from a nearer target while it aims. */
  readonly standOff: number;
  readonly burst: number;
  /** The shots that it adds to a burst for each hit that it is behind by. */
  readonly fury: number;
  /** The usual time between bursts. */
  readonly rest: number;
  /** Of a hundred shots, how many it tries to dodge. */
  readonly alertness: number;
  /** The share of the top speed at which it lets go of the throttle. */
  readonly pace: number;
  /** It fetches a perk when it has no more than this. */
  readonly needs: { readonly health: number; readonly ammo: number };
  /** Whether it shoots off walls. */
  readonly banks: boolean;
  /** Whether it keeps out of the other craft's line of fire when it has no shot of its own. */
  readonly isWary: boolean;
}

export const SKILLS: Readonly<Record<Level, Skill>> = {
  easy: {
    reaction: 27,
    aimError: 110,
    lead: 0.5,
    range: 460,
    standOff: 220,
    burst: 1,
    fury: 0,
    rest: 110,
    alertness: 35,
    pace: 0.7,
    needs: { health: 80, ammo: 1 },
    banks: false,
    isWary: false,
  },
  medium: {
    reaction: 19,
    aimError: 55,
    lead: 0.8,
    range: 520,
    standOff: 260,
    burst: 2,
    fury: 0.5,
    rest: 120,
    alertness: 75,
    pace: 0.9,
    needs: { health: 120, ammo: 3 },
    banks: false,
    isWary: false,
  },
  expert: {
    reaction: 12,
    aimError: 15,
    lead: 1,
    range: 700,
    standOff: 340,
    burst: 2,
    fury: 2,
    rest: 90,
    alertness: 100,
    pace: Number.POSITIVE_INFINITY,
    needs: { health: 160, ammo: 5 },
    banks: true,
    isWary: true,
  },
};
