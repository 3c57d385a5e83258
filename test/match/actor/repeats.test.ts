import { expect, test } from 'vitest';
import type { Fields } from '../../../src/core/game.ts';
import { parseCommand } from '../../../src/match/model/commands.ts';
import { fakeTheClock, openRegistry, playerAt, refusalOf, seatTable } from '../table.ts';

fakeTheClock();

function openLobby() {
  const table = seatTable(openRegistry(), { players: 2 });
  const send = (frame: Fields, seat = 1): string | undefined => {
    const command = parseCommand(frame, table.server.match);
    return refusalOf(command.ok ? table.server.receive(playerAt(seat), command.value) : command);
  };
  return { table, send };
}

test('a bot for a named seat is seated once, and with no seat named each frame seats one', () => {
  const { table, send } = openLobby();
  for (const seat of [4, '4', 1]) expect(send({ event: 'add_bot', level: 'easy', seat })).toBeUndefined();
  expect(table.room.names).toEqual(['Ana', 'Boris', '', 'Sova']);

  for (const seat of [0, 5, 'third', null]) expect(send({ event: 'add_bot', level: 'easy', seat })).toBe('malformed');
  send({ event: 'add_bot', level: 'easy' });
  expect(table.room.phase).toBe('playing');
  expect(send({ event: 'add_bot', level: 'easy', seat: 3 })).toBeUndefined();
});

test('a message that is sent again before its sender has seen it arrive is said once', () => {
  const { table, send } = openLobby();
  const say = (after: unknown, seat?: number) => send({ event: 'chat', text: 'Hajde', after }, seat);
  say('0');
  say('0', 2);
  say('0');
  expect(table.room.chat.map(({ seat }) => seat)).toEqual([1, 2]);

  say('2');
  say(undefined);
  expect(table.room.chat).toHaveLength(4);
});
