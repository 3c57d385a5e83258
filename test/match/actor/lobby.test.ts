import { describe, expect, it, vi } from 'vitest';
import { liarsDice } from '../../../src/games/liars-dice/rules/game.ts';
import { lora } from '../../../src/games/lora/rules/game.ts';
import { speed } from '../../../src/games/speed/rules/game.ts';
import { LEISURE_MS } from '../../../src/match/manners/leisure.ts';
import { GRACE_MS } from '../../../src/match/manners/together.ts';
import { parseCommand } from '../../../src/match/model/commands.ts';
import { hasBegun } from '../../../src/match/model/play.ts';
import { MOST_LOBBIES } from '../../../src/match/public-tables.ts';
import {
  fakeTheClock,
  NEWCOMER,
  openRegistry,
  openServices,
  playerAt,
  refusalOf,
  seatTable,
  Table,
  temporaryFolder,
  unwrap,
} from '../table.ts';

fakeTheClock();

function diceTable(players: number, options = {}, registry = openRegistry({ games: [liarsDice], pace: 0 })) {
  const table = seatTable(registry, { game: liarsDice, players, options });
  const send = (seat: number, frame: object, player = playerAt(seat)) => {
    const command = parseCommand({ ...frame }, table.server.match);
    return refusalOf(command.ok ? table.server.receive(player, command.value) : command);
  };
  const ready = (...seats: number[]) => seats.map((seat) => send(seat, { event: 'ready' }));
  const turn = () => table.room.seats.findIndex((_, index) => table.scene(index + 1).prompt) + 1;
  return { table, send, ready, turn, registry };
}

describe('a table of no fixed size', () => {
  it('starts when the last of those who sit is ready', () => {
    const { table, ready } = diceTable(3);
    ready(1, 3);
    expect(table.room).toMatchObject({ phase: 'lobby', ready: [1, 3] });
    ready(2);
    expect(table.room).toMatchObject({ phase: 'playing', names: ['Ana', 'Boris', 'Ceca'], vacant: false });
  });

  it('waits for company, and for someone who has thought again', () => {
    const { table, send, ready } = diceTable(1);
    ready(1);
    expect(table.room.phase).toBe('lobby');
    unwrap(table.server.sit(playerAt(2), 'Boris'));
    send(1, { event: 'not_ready' });
    ready(2);
    expect(table.room).toMatchObject({ phase: 'lobby', ready: [2] });
  });

  it('is not started by the bots that someone left behind', () => {
    const { table } = diceTable(1);
    table.addBot();
    table.addBot();
    unwrap(table.server.leave(playerAt(1)));
    expect(table.room.phase).toBe('lobby');
  });

  it('closes up round an empty seat, and opens the same after a restart', async () => {
    const settings = { games: [liarsDice], dataDir: temporaryFolder() };
    const { table, ready } = diceTable(3, {}, openRegistry(settings));
    ready(2);
    unwrap(table.server.leave(playerAt(2)));
    expect(table.room.ready).toEqual([]);
    ready(1, 3);
    expect([1, 2, 3].map((seat) => table.scene(seat).me)).toEqual([1, undefined, 2]);
    expect(table.room.seats.map((seat) => seat?.awaySince)).toEqual([undefined, undefined]);
    expect(unwrap(await openRegistry(settings).find(table.room.code)).match).toEqual(table.server.match);
  });

  it('asks everyone again when an option changes, and lets only the adjustable ones change', () => {
    const { table, send, ready } = diceTable(2);
    ready(1);
    expect(send(2, { event: 'set_options', rounds: '0' })).toBeUndefined();
    expect(table.room.ready).toEqual([1]);
    expect(send(2, { event: 'set_options', rounds: '10', manner: 'leisure' })).toBeUndefined();
    expect(table.room).toMatchObject({ options: { rounds: 10, manner: 'together' }, ready: [] });
    expect(send(2, { event: 'set_options', rounds: 'many' })).toBe('bad-options');
    ready(1, 2);
    expect(send(2, { event: 'set_options', rounds: '5' })).toBe('already-started');
    expect(send(2, { event: 'not_ready' })).toBe('already-started');
  });

  it('asks nobody to be ready for Lora, whose table is either full or not', () => {
    const { match } = seatTable(openRegistry(), { game: lora, players: 2 }).server;
    expect(unwrap(parseCommand({ event: 'ready' }, match)).type).toBe('move');
  });
});

describe('one device passed round', () => {
  function passedRound() {
    const { registry, players } = openServices({ games: [liarsDice], pace: 0 });
    const opened = diceTable(1, { manner: 'one-device' }, registry);
    for (const nickname of ['Boris', 'Ceca']) opened.send(1, { event: 'add_player', nickname });
    return { ...opened, players };
  }

  it('seats more names under the usual rules, and nobody from outside', () => {
    const { table, send } = passedRound();
    expect(send(1, { event: 'add_player', nickname: ' BORIS ' })).toBe('nickname-taken');
    expect(send(1, { event: 'add_player', nickname: '' })).toBe('nickname-missing');
    expect(refusalOf(table.server.sit(NEWCOMER, 'Dule'))).toBe('one-device');
    expect(diceTable(1).send(1, { event: 'add_player', nickname: 'Boris' })).toBe('own-devices');
    expect(send(1, { event: 'free_seat', seat: 2 })).toBeUndefined();
    expect(table.room.names).toEqual(['Ana', '', 'Ceca', '', '', '']);
  });

  it('is left by all its players at once', () => {
    const { table } = passedRound();
    unwrap(table.server.leave(playerAt(1)));
    expect(table.room.names.join('')).toBe('');
  });

  it('acts for whoever has the turn, and is one game in the history', async () => {
    const { table, ready, players } = passedRound();
    ready(1);
    const first = table.scene(1).me as number;
    unwrap(table.move(1, { event: 'lift' }));
    unwrap(table.move(1, { event: 'bid', count: 1, face: 2 }));
    expect(table.scene(1).me).toBe((first % 3) + 1);
    expect((await players.summaryOf(playerAt(1))).games).toMatchObject([{ seat: 1, names: ['Ana', 'Boris', 'Ceca'] }]);
  });

  it('takes every seat to another device, and votes for all of them', () => {
    const { table, ready, send } = passedRound();
    ready(1);
    unwrap(table.server.redeemLink(unwrap(table.server.issueLink(playerAt(1))), NEWCOMER));
    expect(table.server.match.seats.map((seat) => seat?.player)).toEqual([NEWCOMER, NEWCOMER, NEWCOMER]);
    table.server.watch({ player: NEWCOMER, update: () => undefined });
    send(1, { event: 'call_it_a_day', prompt: table.server.sceneFor(NEWCOMER).prompt }, NEWCOMER);
    expect(table.room.phase).toBe('finished');
    send(1, { event: 'rematch' }, NEWCOMER);
    expect(table.room.phase).toBe('playing');
  });
});

describe('at leisure', () => {
  it('asks about nobody until the player on turn has kept the table waiting three days', () => {
    const { table, ready, turn } = diceTable(3, { manner: 'leisure' });
    ready(1, 2, 3);
    const late = turn();
    const [visitor = 0, other = 0] = [1, 2, 3].filter((seat) => seat !== late);
    table.drop(late, other);
    vi.advanceTimersByTime(LEISURE_MS - 1);
    expect(table.drop(visitor).arrive(visitor).room.ballots).toEqual([]);
    vi.advanceTimersByTime(1);
    expect(
      table
        .drop(visitor)
        .arrive(visitor)
        .room.ballots.map(({ seat }) => seat),
    ).toEqual([late]);
  });

  it('lets only the first at the table free the seat of someone who is away', () => {
    const { table, send } = diceTable(3, { manner: 'leisure' });
    table.drop(1, 2);
    expect(send(3, { event: 'free_seat', seat: 1 })).toBe('host-stays');
    expect(send(1, { event: 'free_seat', seat: 2 })).toBeUndefined();
  });

  it('lets one visitor call in a bot, but not end the game of three others', async () => {
    const settings = { games: [liarsDice], dataDir: temporaryFolder() };
    const { table: before, ready, turn, registry } = diceTable(4, { manner: 'leisure' }, openRegistry(settings));
    ready(1, 2, 3, 4);
    const late = turn();
    const visitor = (late % 4) + 1;
    registry.close();
    vi.advanceTimersByTime(LEISURE_MS);
    const table = new Table(unwrap(await openRegistry(settings).find(before.room.code))).arrive(visitor);
    vi.advanceTimersByTime(GRACE_MS);
    unwrap(table.vote(visitor, late, 'bot'));
    unwrap(table.vote(visitor, late, 'end'));
    expect(table.room.seats[late - 1]?.bot).toBe('medium');
    expect(table.room.phase).toBe('playing');
  });

  it('lets the bots play on with nobody connected, as far as a person', async () => {
    const { table, ready } = diceTable(1, { manner: 'leisure' });
    table.addBot();
    ready(1);
    await vi.advanceTimersByTimeAsync(GRACE_MS);
    const { prompt, view } = table.scene(1);
    unwrap(
      table.move(
        1,
        liarsDice.bots.move(view, 'easy', () => 0),
      ),
    );
    table.drop(1);
    await vi.advanceTimersByTimeAsync(GRACE_MS);
    expect([undefined, prompt]).not.toContain(table.scene(1).prompt);
  });
});

describe('a walkover', () => {
  const seatRacers = (players: number) => seatTable(openRegistry({ games: [speed] }), { game: speed, players });

  function turnFirstCard(table: Table): Table {
    for (const seat of [1, 2]) unwrap(table.move(seat, { event: 'ready' }));
    while (!hasBegun(table.server.match)) vi.advanceTimersToNextTimer();
    return table;
  }

  it('is not on offer until a card has been turned, and the way out is back to the lobby', () => {
    const table = seatRacers(2).drop(1);
    vi.advanceTimersByTime(GRACE_MS);
    expect(refusalOf(table.vote(2, 1, 'walkover'))).toBe('no-vote');
    unwrap(table.vote(2, 1, 'end'));
    expect(table.room).toMatchObject({ phase: 'lobby', outcomes: undefined, previousId: undefined });
  });

  it('is not earned by time that the host spent away from the lobby', () => {
    const table = seatRacers(1).drop(1);
    table.server.watch({ player: undefined, update: () => undefined });
    vi.advanceTimersByTime(2 * GRACE_MS);
    table.arrive(2);
    vi.advanceTimersByTime(GRACE_MS);
    unwrap(table.server.sit(playerAt(2), 'Boris'));
    expect(refusalOf(table.vote(2, 1, 'walkover'))).toBe('no-vote');
  });

  it('is not for the first of two to come back, until they have waited too', () => {
    const table = turnFirstCard(seatRacers(2)).drop(1, 2);
    vi.advanceTimersByTime(2 * GRACE_MS);
    expect(refusalOf(table.arrive(2).vote(2, 1, 'walkover'))).toBe('no-vote');
    vi.advanceTimersByTime(GRACE_MS);
    unwrap(table.vote(2, 1, 'walkover'));
    expect(table.room.outcomes?.map(({ place }) => place)).toEqual([2, 1]);
  });
});

it('the index of public lobbies lets the oldest go when it is full', () => {
  const { registry, publicTables } = openServices({ maxMatches: 2 * MOST_LOBBIES });
  const codes = Array.from({ length: MOST_LOBBIES + 1 }, () => {
    const table = new Table(unwrap(registry.create(lora, lora.parseOptions({}), true))).arrive(1);
    unwrap(table.server.sit(playerAt(1), 'Ana'));
    return table.room.code;
  });
  expect(publicTables.waiting.map(({ code }) => code)).toEqual(codes.slice(1));
});
