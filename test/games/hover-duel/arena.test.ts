import { describe, expect, it, vi } from 'vitest';
import { decodeSnapshot, TICK_MS } from '../../../src/core/ticks.ts';
import { COUNTDOWN_MS, hoverDuel } from '../../../src/games/hover-duel/rules/game.ts';
import { FIRST_AMMO, KEYS } from '../../../src/games/hover-duel/sim/craft.ts';
import { decodeWorld } from '../../../src/games/hover-duel/sim/wire.ts';
import { clock } from '../../../src/match/arena/ticker.ts';
import { fakeTheClock } from '../../match/table.ts';
import { arenaTable, FACING, startingFrom } from './arena-table.ts';

fakeTheClock();

function racing(setup = {}) {
  const table = arenaTable({ game: startingFrom(FACING), ...setup });
  for (const page of [table.ana, table.boris]) page?.ready();
  vi.advanceTimersByTime(COUNTDOWN_MS);
  return table;
}

const bytesOf = (snapshots: ArrayBuffer[]) => snapshots.reduce((sum, { byteLength }) => sum + byteLength, 0);

describe('an arena', () => {
  it('ticks only in a countdown or a duel that its players attend', () => {
    const { ana, boris, arenas, open, server } = arenaTable();
    const ticksIn = (ms: number) => {
      const { tick } = ana.world;
      vi.advanceTimersByTime(ms);
      return [arenas.running, Math.round((ana.world.tick - tick) / 10) * 10];
    };
    expect(ticksIn(1000)).toEqual([0, 0]);
    for (const page of [ana, boris]) page.ready();
    expect([ticksIn(COUNTDOWN_MS - 1), ticksIn(2000)]).toEqual([
      [1, 0],
      [1, 120],
    ]);
    for (const { player } of [ana, boris]) server.receive(player, { type: 'motion', motion: 'pause' });
    expect(ticksIn(1000)).toEqual([0, 0]);
    for (const { player } of [ana, boris]) server.receive(player, { type: 'motion', motion: 'resume' });
    for (const page of [ana, boris]) page.ready();
    expect(ticksIn(COUNTDOWN_MS + 1000)).toEqual([1, 60]);
    open('a spectator');
    for (const page of [ana, boris]) page.leave();
    expect(arenas.running).toBe(0);
  });

  it('keeps the world through a drop, and gives it to whoever comes back', () => {
    const { ana, boris, open, state } = racing();
    ana.hold(KEYS.throttle);
    vi.advanceTimersByTime(500);
    boris.leave();
    const { world } = ana;
    vi.advanceTimersByTime(5000);
    expect([state().stage, open('Boris').world]).toEqual(['paused', world]);
    expect(world.crafts[0].x).toBeGreaterThan(190);
  });

  it('reports the result, and begins the next duel afresh', () => {
    const { ana, state } = racing();
    ana.hold(KEYS.fire);
    vi.advanceTimersByTime(3000);
    expect([state().stage, state().results[0].health, ana.world.crafts[1].health]).toEqual(['won', [200, 0], 0]);
    vi.advanceTimersByTime(3000);
    expect([state().round, ana.world.tick, ana.world.crafts[1].health]).toEqual([2, 0, 200]);
  });

  it('holds a result that could not be stored, and hands it over again', () => {
    let isFull = false;
    const { ana, state } = racing({ needs: { append: () => !isFull } });
    isFull = true;
    ana.hold(KEYS.fire);
    vi.advanceTimersByTime(5000);
    const { tick } = ana.world;
    expect(state().stage).toBe('racing');
    isFull = false;
    vi.advanceTimersByTime(1100);
    expect(state().results).toEqual([{ health: [200, 0], ticks: tick }]);
  });

  it('drops the ticks of a long stall, and catches up on those of a short one', () => {
    const { ana } = racing();
    const realNow = performance.now.bind(performance);
    const gained = [90, 5090].map((stalled) => {
      const { tick } = ana.world;
      vi.spyOn(performance, 'now').mockImplementation(() => realNow() + stalled);
      vi.advanceTimersByTime(1000);
      return ana.world.tick - tick;
    });
    // Sixty, and six made up, give or take the ticks between two snapshots.
    for (const ticks of gained) expect([64, 66, 68]).toContain(ticks - (ticks % 2));
  });

  it('that throws pauses its own duel, which then begins again', () => {
    const step = (world, keys) => (world.tick === 30 ? world.no.such : hoverDuel.simulation.step(world, keys));
    const { ana, errors, state, arenas } = racing({
      game: { ...hoverDuel, simulation: { ...hoverDuel.simulation, step } },
    });
    vi.advanceTimersByTime(2000);
    expect([errors, state().stage, ana.world.tick, arenas.running]).toEqual([['arena failed'], 'paused', 0, 0]);
  });

  it('lets a bot play, and one page play both craft', () => {
    const [withBot, shared] = [racing({ bot: 'medium' }), racing({ form: { manner: 'one-device' } })];
    shared.ana.hold(KEYS.left, KEYS.fire);
    vi.advanceTimersByTime(700);
    expect(shared.ana.world.crafts.map(({ keys }) => keys)).toEqual([KEYS.left, KEYS.fire]);
    const keysOfBot = withBot.ana.snapshots.map((each) => decodeWorld(decodeSnapshot(each).world).crafts[1].keys);
    expect(keysOfBot.some(Boolean)).toBe(true);
  });
});

describe('input', () => {
  it('counts from the tick that it names, but not from the past or the far future', () => {
    const { ana } = racing();
    const now = Math.floor(clock());
    for (const [keys, tick] of [
      [1, -5],
      [2, now + 20],
      [4, now + 10],
      [8, now + 1e9],
    ])
      ana.post.receive({ keys: [keys], tick, at: 0 });
    expect([0, 1, 19, 20, 21, 59, 60].map((ahead) => ana.post.keysAt(now + ahead)[0])).toEqual([
      undefined,
      1,
      1,
      2,
      4,
      4,
      8,
    ]);
  });

  it('that is sent again and again moves and fires no faster than a held key', () => {
    const [calm, frantic] = [racing({ game: hoverDuel }), racing({ game: hoverDuel })];
    calm.ana.hold(KEYS.throttle | KEYS.fire);
    for (let ms = 0; ms < 700; ms++) {
      for (let repeat = 0; repeat < 5; repeat++) frantic.ana.hold(KEYS.throttle | KEYS.fire);
      vi.advanceTimersByTime(1);
    }
    const [{ x, y, ammo }, fast] = [calm, frantic].map(({ ana }) => ana.world.crafts[0]);
    expect([fast.x, fast.y, fast.ammo]).toEqual([x, y, ammo]);
    expect(ammo).toBeLessThan(FIRST_AMMO);
  });

  it('keeps a tap whose press and release arrive together', () => {
    const { ana } = racing();
    ana.hold(KEYS.fire);
    ana.hold(0);
    vi.advanceTimersByTime(300);
    expect(ana.world.crafts[0].ammo).toBe(FIRST_AMMO - 1);
  });

  it('that is junk, or a spectator’s, changes nothing', () => {
    const { ana, open } = racing();
    const { crafts } = ana.world;
    open('a spectator').hold(KEYS.throttle);
    for (const keys of [[1, 1], [], [32], [-1], [1.5], ['1'], [null], 1, '1', { 0: 1, length: 1 }])
      ana.post.receive({ keys, tick: 0, at: 0 });
    for (const junk of [undefined, '5', Number.NaN, Infinity, {}]) {
      ana.post.receive({ keys: [1], tick: junk, at: 0 });
      ana.post.receive({ keys: [1], tick: 0, at: junk });
    }
    ana.post.receive({ keys: [0], tick: 0, at: 0, x: 500, health: 999 });
    vi.advanceTimersByTime(2000);
    expect(ana.world.crafts).toEqual(crafts);
  });

  it('from an idle second tab takes no key away, and a tab that closes lets go of its keys', () => {
    const { ana, open } = racing();
    const second = open('Ana');
    ana.hold(KEYS.left);
    second.hold(0);
    vi.advanceTimersByTime(100);
    const held = second.world.crafts[0].keys;
    ana.leave();
    vi.advanceTimersByTime(100);
    expect([held, second.world.crafts[0].keys]).toEqual([KEYS.left, 0]);
  });
});

it('a page that reconnects is not steered by its dead socket', () => {
  const { ana, open } = racing();
  ana.hold(KEYS.throttle | KEYS.left);
  vi.advanceTimersByTime(100);
  open('Ana').hold(KEYS.right);
  vi.advanceTimersByTime(100);
  expect(ana.world.crafts[0].keys).toBe(KEYS.right);
});

describe('snapshots', () => {
  it('are not sent for a change to the table that leaves the arena as it is', () => {
    const { ana, boris, server } = arenaTable();
    const had = boris.snapshots.length;
    server.receive(ana.player, { type: 'say', remark: { text: 'Hi' } });
    ana.ready();
    expect([had, boris.snapshots.length]).toEqual([1, 1]);
  });

  it('come 30 times a second to a player, and a crowd shares 120', () => {
    const { ana, open } = racing();
    const rates = (pages) => {
      for (const { snapshots } of pages) snapshots.length = 0;
      vi.advanceTimersByTime(600 * TICK_MS);
      return new Set(pages.map(({ snapshots }) => Math.round(snapshots.length / 10)));
    };
    const first = open('a spectator');
    expect(rates([ana, first])).toEqual(new Set([30, 15]));
    expect(rates([first, ...Array.from({ length: 59 }, (_, index) => open(`${index}`))])).toEqual(new Set([2]));
  });

  it('stay under 10 kB a second with the air full of shots', () => {
    const step = (world) => ({
      ...world,
      tick: world.tick + 1,
      shots: Array(40).fill({ ...world.crafts[0], owner: 1, firedAt: 0, bounces: 0 }),
    });
    const { ana } = racing({ game: { ...hoverDuel, simulation: { ...hoverDuel.simulation, step } } });
    ana.snapshots.length = 0;
    vi.advanceTimersByTime(10_000);
    expect(bytesOf(ana.snapshots) / 10).toSatisfy((bytes) => bytes > 7000 && bytes < 9100);
  });
});
