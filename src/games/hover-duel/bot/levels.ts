export type Level = 'easy' | 'medium' | 'expert';

/** Times are in ticks, and distances in the map's units. */
export interface Skill {
  /** The age of all that it knows of the other craft and of shots. */
  readonly reaction: number;
  /** The most, in radians, by which the aim of a burst is off. */
  readonly aimError: number;
  /** The share of the other craft's motion that it allows for. */
  readonly lead: number;
  /** The longest flight of a shot that it tries. */
  readonly range: number;
  readonly burst: number;
  /** The usual time between bursts. */
  readonly rest: number;
  /** Of a hundred shots, how many it tries to dodge. */
  readonly alertness: number;
  /** The share of the top speed at which it lets go of the throttle. */
  readonly pace: number;
  /** It fetches a perk when it has no more than this. */
  readonly needs: { readonly health: number; readonly ammo: number };
  /** Whether it shoots off walls and through gaps. */
  readonly banks: boolean;
}

export const SKILLS: Readonly<Record<Level, Skill>> = {
  easy: {
    reaction: 27,
    aimError: 0.26,
    lead: 0.5,
    range: 380,
    burst: 1,
    rest: 100,
    alertness: 35,
    pace: 0.7,
    needs: { health: 80, ammo: 1 },
    banks: false,
  },
  medium: {
    reaction: 19,
    aimError: 0.13,
    lead: 0.8,
    range: 440,
    burst: 2,
    rest: 90,
    alertness: 75,
    pace: 0.9,
    needs: { health: 120, ammo: 3 },
    banks: false,
  },
  expert: {
    reaction: 12,
    aimError: 0.04,
    lead: 1,
    range: 520,
    burst: 2,
    rest: 60,
    alertness: 100,
    pace: Number.POSITIVE_INFINITY,
    needs: { health: 160, ammo: 5 },
    banks: true,
  },
};
