import { describe, expect, it, vi } from 'vitest';
import { DAY_MS } from '../../../src/core/time.ts';
import { liarsDice } from '../../../src/games/liars-dice/rules/game.ts';
import { awaitingOf } from '../../../src/match/decisions/awaiting.ts';
import { LEISURE_MS } from '../../../src/match/manners/leisure.ts';
import { playUntil } from '../../support/autoplay.ts';
import { fakeTheClock, openRegistry, playerAt, seatTable, type Table, unwrap } from '../table.ts';
import { restartable, seatToMove } from './tables.ts';

fakeTheClock();

const options = { manner: 'leisure' };
const awaited = ({ server: { match } }: Table) =>
  match.seats.flatMap((each, index) => (each ? [awaitingOf(match, index + 1)?.kind] : []));

describe('at leisure', () => {
  it('chat outlasts the match in memory', async () => {
    const { table, restart } = restartable({ options });
    table.send(1, { event: 'chat', text: 'Your turn' });
    vi.setSystemTime(Date.now() + 2 * DAY_MS);
    expect((await restart(2)).room.chat).toMatchObject([{ seat: 1, remark: { text: 'Your turn' } }]);
  });

  it('a lobby waits for as many as its host expects', () => {
    const table = seatTable(openRegistry({ games: [liarsDice] }), { game: liarsDice, options, players: 2 });
    table.send(1, { event: 'ready', players: '3' });
    expect(awaited(table)).toEqual([undefined, 'ready']);
    table.send(2, { event: 'ready' });
    table.server.sit(playerAt(3), 'Ceca');
    expect(table.room.phase).toBe('lobby');
    table.send(3, { event: 'ready' });
    expect(table.room.phase).toBe('playing');
  });

  it('forced passes are made for those who ask, with nobody connected', () => {
    const { table } = restartable({ options });
    playUntil(
      table.server,
      ({ deal, turn }) => deal.contract === 'lora' && turn !== undefined && table.hand(turn).mustPass,
    );
    const seat = seatToMove(table);
    table.assist(seat, 'auto-pass');
    table.drop(1, 2, 3, 4);
    vi.advanceTimersByTime(1000);
    expect(seatToMove(table)).not.toBe(seat);
  });

  it('a tab that was left open does not put off the vote', async () => {
    const { table, restart } = restartable({ options });
    const since = Date.now();
    vi.setSystemTime(since + LEISURE_MS);
    const after = await restart(1, 2);
    expect(after.room.ballots).toMatchObject([{ seat: seatToMove(table), since }]);
    unwrap(after.vote(1, 2, 'bot'));
    expect(after.room.seats[1]?.bot).toBe('medium');
  });

  it('a vote and a rematch wait for those who have not answered', () => {
    const table = restartable({ options }).table.drop(2, 3, 4).motion('end', 1);
    expect(awaited(table)).toEqual([undefined, 'turn', 'vote', 'vote']);
    table.motion('end', 3, 4).rematch(1);
    expect(awaited(table)).toEqual([undefined, 'rematch', 'rematch', 'rematch']);
  });

  it('the vote on someone gone for days is there at once, with the true time, whatever else was voted since', async () => {
    const { table, restart } = restartable({ game: liarsDice, options, players: 4 });
    const [since, seat] = [Date.now(), seatToMove(table)];
    const other = (seat % 4) + 1;
    vi.setSystemTime(since + LEISURE_MS - 1000);
    unwrap(table.move(other, { event: 'call_it_a_day' }));
    vi.setSystemTime(since + LEISURE_MS);
    const after = await restart(other);
    expect(after.room.ballots).toMatchObject([{ seat, since }]);
    expect(awaited(after)[other - 1]).toBe('vote');
  });
});
