import { describe, expect, it, vi } from 'vitest';
import { seeded } from '../../../src/core/random.ts';
import { TICK_MS } from '../../../src/core/ticks.ts';
import { Prediction } from '../../../src/games/hover-duel/net/prediction.ts';
import { COUNTDOWN_MS } from '../../../src/games/hover-duel/rules/game.ts';
import { CRAFT_RADIUS, FIRST_AMMO, KEYS, MOST_SPEED, TOP_SPEED } from '../../../src/games/hover-duel/sim/craft.ts';
import { SHOT_SPEED } from '../../../src/games/hover-duel/sim/shots.ts';
import { between } from '../../../src/games/hover-duel/sim/tiles.ts';
import { fakeTheClock } from '../../match/table.ts';
import { arenaTable, type Cockpit, FACING, startingFrom } from './arena-table.ts';

fakeTheClock();

/** A page's clock began at another time than the server's. */
const pageNow = () => performance.now() + 123_456.7;
const apart = (a, b) => Math.hypot(between(a, b).x, between(a, b).y);
/** Each alone in a corridor of the Fort. */
const APART = [
  { x: 60, y: 50, angle: 0 },
  { x: 940, y: 650, angle: Math.PI },
];

/** Half a link: it delays what is put into it, and keeps the order. */
function delayed(ms: number, jitter: number, seed: number, stall: { until: number }) {
  const random = seeded(seed);
  let last = 0;
  return (deliver: () => void) => {
    last = Math.max(last, stall.until, performance.now() + ms + random(2 * jitter + 1) - jitter);
    setTimeout(deliver, last - performance.now());
  };
}

function pageOn(cockpit: Cockpit, seats: number[], { roundTrip = 150, jitter = 15, hertz = 60 } = {}) {
  const stall = { until: 0 };
  const [up, down] = [1, 2].map((seed) => delayed(roundTrip / 2, jitter, seed, stall));
  const page = { stall, corrections: [], pictures: [], sent: [], isHidden: false };
  const prediction = new Prediction(seats, (input) => {
    page.sent.push(input);
    up(() => cockpit.post.receive({ ...input }));
  });
  cockpit.onSnapshot = (snapshot) => down(() => page.corrections.push(prediction.receive(snapshot, pageNow())));
  setInterval(
    () => {
      if (page.isHidden) return;
      prediction.flush(pageNow());
      const picture = prediction.picture(pageNow());
      if (picture) page.pictures.push({ ...picture, at: pageNow() });
    },
    Math.round(1000 / hertz),
  );
  return Object.assign(page, { prediction, press: (...keys: number[]) => prediction.press(keys, pageNow()) });
}

function racing(places, link = {}) {
  const table = arenaTable({ game: startingFrom(places) });
  const page = pageOn(table.ana, [1], link);
  for (const each of [table.ana, table.boris]) each.ready();
  vi.advanceTimersByTime(COUNTDOWN_MS + 500);
  page.pictures.length = 0;
  return { ...table, page };
}

/** In units per tick, from each picture to the next. */
function speedsIn(pictures, bodyOf): number[] {
  const steps = pictures.slice(1).map((picture, index) => [pictures[index], picture]);
  return steps
    .filter((pair) => pair.every(bodyOf))
    .map(([a, b]) => (apart(bodyOf(a), bodyOf(b)) * TICK_MS) / (b.at - a.at));
}

describe('my own craft, over a slow link', () => {
  it('turns and fires in the next frame, long before the server hears of it', () => {
    const { page, ana } = racing(APART);
    page.press(KEYS.right | KEYS.fire);
    vi.advanceTimersByTime(17);
    const { crafts, shots } = page.pictures.at(-1);
    expect([crafts[0].angle > 0, shots.length, ana.world.crafts[0].keys]).toEqual([true, 1, 0]);
  });

  it('is hardly corrected in a minute of wild driving, and never jumps', () => {
    const { page, ana } = racing([APART[0], { x: 300, y: 200, floor: 1 }]);
    const random = seeded(3);
    for (let presses = 0; presses < 400; presses++) {
      page.press([0, KEYS.left, KEYS.right][random(3)] | (random(8) ? KEYS.throttle : KEYS.brake));
      vi.advanceTimersByTime(20 + random(260));
    }
    const sorted = page.corrections.toSorted((a, b) => a - b);
    expect(sorted[Math.floor(sorted.length * 0.95)]).toBeLessThan(CRAFT_RADIUS / 20);
    expect(Math.max(...speedsIn(page.pictures, ({ crafts }) => crafts[0]))).toBeLessThan(MOST_SPEED * 1.2);
    page.press(0);
    vi.advanceTimersByTime(3000);
    expect(apart(page.pictures.at(-1).crafts[0], ana.world.crafts[0])).toBeLessThan(0.1);
  });

  it('glides to where a hit that it could not foresee has put it', () => {
    const { page, boris } = racing([FACING[0], { ...FACING[1], x: 200 }]);
    boris.hold(KEYS.fire);
    boris.hold(0);
    vi.advanceTimersByTime(1500);
    const largest = Math.max(...page.corrections);
    expect(largest).toBeGreaterThan(CRAFT_RADIUS / 2);
    expect(Math.max(...speedsIn(page.pictures, ({ crafts }) => crafts[0]))).toBeLessThan(largest / 2);
  });

  it.each([30, 60, 144])('goes at the top speed on a screen of %i Hz, and so does the other', (hertz) => {
    const { page, boris } = racing(APART, { hertz });
    page.press(KEYS.throttle);
    boris.hold(KEYS.throttle);
    vi.advanceTimersByTime(1000);
    page.pictures.length = 0;
    vi.advanceTimersByTime(2000);
    for (const index of [0, 1]) {
      const speeds = speedsIn(page.pictures, ({ crafts }) => crafts[index]);
      expect(speeds.filter((speed) => Math.abs(speed / TOP_SPEED - 1) > 0.15)).toEqual([]);
    }
  });
});

it('the other craft’s shot is first drawn near it, and never flies backwards', () => {
  const { page, boris } = racing([{ x: 500, y: 350 }, APART[1]]);
  boris.hold(KEYS.fire);
  boris.hold(0);
  vi.advanceTimersByTime(1200);
  const places = page.pictures.flatMap(({ shots }) => shots.map(({ x }) => x));
  expect(APART[1].x - places[0]).toBeLessThan(5 * SHOT_SPEED);
  expect([places.length > 50, places]).toEqual([true, places.toSorted((a, b) => b - a)]);
});

it('a tab that was hidden for a minute shows the present at once, and sends no burst', () => {
  const { page, boris, ana } = racing(APART);
  page.isHidden = true;
  boris.hold(KEYS.throttle);
  vi.advanceTimersByTime(60_000);
  const sent = page.sent.length;
  page.isHidden = false;
  vi.advanceTimersByTime(17);
  expect(page.sent.length - sent).toBeLessThanOrEqual(1);
  expect(apart(page.pictures[0].crafts[1], ana.world.crafts[1])).toBeLessThan(1);
});

it('mashed keys are sent at most once a tick, the shortest tap fires, and the last release arrives', () => {
  const { page, ana } = racing(APART);
  page.press(KEYS.fire);
  page.press(0);
  const sent = page.sent.length;
  for (let ms = 0; ms < 1000; ms++) {
    page.press(ms % 2 ? KEYS.left : KEYS.brake);
    vi.advanceTimersByTime(1);
  }
  page.press(0);
  vi.advanceTimersByTime(300);
  expect(page.sent.length - sent).toBeLessThan(66);
  expect(ana.world.crafts[0]).toMatchObject({ keys: 0, ammo: FIRST_AMMO - 1 });
});

it('a spectator sees both craft and the shots move evenly, and sends nothing', () => {
  const { ana, boris, open } = arenaTable({ game: startingFrom(APART) });
  const page = pageOn(open('a spectator'), []);
  for (const each of [ana, boris]) each.ready();
  for (const each of [ana, boris]) each.hold(KEYS.throttle);
  vi.advanceTimersByTime(COUNTDOWN_MS + 1500);
  page.pictures.length = 0;
  ana.hold(KEYS.throttle | KEYS.fire);
  vi.advanceTimersByTime(900);
  const uneven = (bodyOf, usual) => speedsIn(page.pictures, bodyOf).map((speed) => Math.abs(speed / usual - 1) > 0.15);
  expect(new Set([...uneven(({ crafts }) => crafts[1], TOP_SPEED)])).toEqual(new Set([false]));
  expect(new Set(uneven(({ shots }) => shots[0], SHOT_SPEED))).toEqual(new Set([false]));
  expect(page.sent).toEqual([]);
});

it('a silent link stops the picture within a second', () => {
  const { page, ana } = racing(APART);
  page.press(KEYS.throttle);
  ana.onSnapshot = () => {};
  vi.advanceTimersByTime(1000);
  const [stopped] = page.pictures.at(-1).crafts;
  vi.advanceTimersByTime(1000);
  expect(page.pictures.at(-1).crafts[0].x).toBeCloseTo(stopped.x, 1);
});

it('a link that stalls and recovers leaves no lag behind, and the other craft does not jump later', () => {
  const { page, ana, boris } = racing(APART, { roundTrip: 60 });
  vi.advanceTimersByTime(6000);
  boris.hold(KEYS.throttle);
  page.stall.until = performance.now() + 600;
  vi.advanceTimersByTime(700);
  page.pictures.length = 0;
  page.press(KEYS.left);
  vi.advanceTimersByTime(170);
  expect(ana.world.crafts[0].keys).toBe(KEYS.left);
  vi.advanceTimersByTime(2500);
  expect(Math.max(...speedsIn(page.pictures, ({ crafts }) => crafts[1]))).toBeLessThan(TOP_SPEED * 1.2);
});

it('a key that is let go as the tab is hidden is let go at the server', () => {
  const { page, ana } = racing(APART);
  for (const keys of [KEYS.left, KEYS.left | KEYS.fire, 0]) page.press(keys);
  page.isHidden = true;
  vi.advanceTimersByTime(500);
  expect(ana.world.crafts[0].keys).toBe(0);
});
