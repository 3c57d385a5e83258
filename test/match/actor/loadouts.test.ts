import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { MOST_LOADOUTS } from '../../../src/match/actor/write-limit.ts';
import { versionFor } from '../../../src/match/model/events.ts';
import { recoverLines } from '../../support/actor.ts';
import { dice } from '../dice.ts';
import {
  fakeTheClock,
  journalPath,
  NEWCOMER,
  openRegistry,
  playerAt,
  refusalOf,
  Table,
  temporaryFolder,
  unwrap,
} from '../table.ts';

fakeTheClock();

const [RUBY, JADE] = [{ charm: 'ruby' }, { charm: 'jade' }];

/** Dice to which each seat brings a lucky charm. Every charm that chance picks is a new one. */
function charmedDice() {
  let picked = 0;
  return {
    ...dice(2),
    loadouts: {
      parse: (input) => (typeof input?.charm === 'string' ? { charm: input.charm } : undefined),
      any: () => ({ charm: `pebble ${++picked}` }),
    },
    start: ({ loadouts }) => ({
      rolls: [],
      resting: false,
      stopped: false,
      charms: loadouts.map(({ charm }) => charm),
    }),
    bots: {
      levels: ['medium'],
      usual: 'medium',
      searches: () => false,
      move: () => ({ event: 'roll' }),
      anyMove: () => ({ event: 'roll' }),
    },
  };
}

function lobbyWith(loadout, { game = charmedDice(), limitsRates = true } = {}) {
  const dataDir = temporaryFolder();
  const table = new Table(unwrap(openRegistry({ games: [game], dataDir, limitsRates }).create(game, {})));
  unwrap(table.server.sit(playerAt(1), 'Ana', [], undefined, loadout));
  const lines = () => readFileSync(journalPath(dataDir, table.server.code), 'utf8').trim().split('\n');
  const seatBoris = (own) => {
    unwrap(table.server.sit(playerAt(2), 'Boris', [], undefined, own));
    table.arrive(2);
  };
  return { table: table.arrive(1), lines, seatBoris };
}

const charmsAt = (table: Table) => table.server.match.playthrough.state.charms;

describe('a loadout', () => {
  it('reaches the game in seat order', () => {
    const { table, seatBoris } = lobbyWith(RUBY);
    seatBoris(JADE);
    expect(charmsAt(table)).toEqual(['ruby', 'jade']);
  });

  it('is seen only by its owner', () => {
    const { table } = lobbyWith(RUBY);
    expect(table.scene(1).loadout).toEqual(RUBY);
    expect(JSON.stringify([table.scene(1).onlooker, table.server.sceneFor(NEWCOMER), table.room])).not.toContain(
      'ruby',
    );
  });

  it('can be changed in the lobby, where a repeat stores nothing, and not in play', () => {
    const { table, lines, seatBoris } = lobbyWith(RUBY);
    for (const _ of [1, 2]) unwrap(table.server.equip(playerAt(1), JADE));
    expect([lines().length, table.shown.get(1).at(-1).loadout]).toEqual([3, JADE]);
    expect(refusalOf(table.server.equip(NEWCOMER, RUBY))).toBe('not-seated');
    seatBoris(RUBY);
    expect(refusalOf(table.server.equip(playerAt(1), RUBY))).toBe('already-started');
    expect(charmsAt(table)).toEqual(['jade', 'ruby']);
  });

  it('is refused if the game cannot read it, or takes none', () => {
    const { table } = lobbyWith(RUBY);
    expect(refusalOf(table.server.equip(playerAt(1), { charm: 7 }))).toBe('malformed');
    expect(refusalOf(table.server.sit(playerAt(2), 'Boris', [], undefined, 'jade'))).toBe('malformed');
    expect(refusalOf(lobbyWith(undefined, { game: dice(2) }).table.server.equip(playerAt(1), RUBY))).toBe('malformed');
  });

  it('stays with the seat through a transfer and a rematch', () => {
    const { table, seatBoris } = lobbyWith(RUBY);
    seatBoris(JADE);
    table.motion('end', 1, 2);
    unwrap(table.server.transfer(playerAt(2), playerAt(3)));
    table.drop(2).arrive(3);
    for (const each of [1, 3]) unwrap(table.rematch(each));
    expect([table.server.match.playthrough.rematches, charmsAt(table)]).toEqual([1, ['ruby', 'jade']]);
  });

  it('can be changed in a lobby that the table has come back to', () => {
    const { table, seatBoris } = lobbyWith(RUBY);
    seatBoris(JADE);
    table.motion('end', 1, 2).motion('lobby', 1, 2);
    expect(table.scene(2).loadout).toEqual(JADE);
    unwrap(table.server.equip(playerAt(2), RUBY));
    for (const seat of [1, 2]) table.send(seat, { event: 'ready' });
    expect(charmsAt(table)).toEqual(['ruby', 'ruby']);
  });

  it('is picked by chance once for a person who brought none, and for each game of a bot', () => {
    const { table } = lobbyWith(undefined);
    unwrap(table.addBot());
    expect(charmsAt(table)).toEqual(['pebble 1', 'pebble 2']);
    unwrap(table.motion('end', 1).rematch(1));
    expect(charmsAt(table)).toEqual(['pebble 1', 'pebble 3']);
  });

  it('comes back from the journal as it was, although chance would now pick another', () => {
    const game = charmedDice();
    const { table, lines } = lobbyWith(RUBY, { game });
    unwrap(table.addBot());
    expect(JSON.parse(lines().at(-1)).event.loadouts).toEqual([null, { charm: 'pebble 1' }]);
    expect(unwrap(recoverLines([game], lines()))).toEqual(table.server.match);
  });

  it('is stored only so many times at one table', () => {
    const { table } = lobbyWith(RUBY, { limitsRates: false });
    for (let count = 1; count < MOST_LOADOUTS; count++) unwrap(table.server.equip(playerAt(1), { charm: `${count}` }));
    expect(refusalOf(table.server.equip(playerAt(1), JADE))).toBe('table-too-old');
  });

  it('needs version 2 of the journal', () => {
    const sit = { type: 'sit', seat: 1, name: 'Ana', player: NEWCOMER, assists: [] };
    const events = [
      sit,
      { ...sit, loadout: RUBY },
      { type: 'start', id: 'a', loadouts: [RUBY] },
      { type: 'loadout', seat: 1, loadout: RUBY },
    ];
    expect(events.map(versionFor)).toEqual([1, 2, 2, 2]);
  });
});
