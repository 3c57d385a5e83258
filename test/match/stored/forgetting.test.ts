import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { CATALOG } from '../../../src/catalog.ts';
import { type Match, playthroughsOf } from '../../../src/match/model/match.ts';
import { recoverLine } from '../../../src/match/model/recovery.ts';
import { forgottenId } from '../../../src/match/secrets.ts';
import { withAliases } from '../../../src/match/stored/forgetting/aliases.ts';
import { rehearse } from '../../../src/match/stored/forgetting/rehearsal.ts';
import { revisionWithout, withoutId } from '../../../src/match/stored/forgetting/revision.ts';
import { rosterOf } from '../../../src/match/stored/forgetting/roster.ts';
import { unwrap } from '../table.ts';

const SAMPLES = fileURLToPath(new URL('../../samples', import.meta.url));
const JOURNALS = readdirSync(SAMPLES, { recursive: true, encoding: 'utf8' }).filter((path) => path.endsWith('.jsonl'));
const GAMES = CATALOG.map(({ game }) => game);

const replay = (lines: string[]): Match =>
  lines.reduce((match, line) => unwrap(recoverLine(GAMES, match, line)), undefined);
const statesOf = (match: Match) => playthroughsOf(match).map(({ state, outcomes }) => ({ state, outcomes }));

it.each(JOURNALS)('%s replays as it did without each of its players, and a second rewrite changes nothing', (path) => {
  let lines = readFileSync(join(SAMPLES, path), 'utf8').split('\n');
  const before = statesOf(replay(lines));
  for (const player of rosterOf(lines).players) {
    const leaver = { player, successor: forgottenId(player, path), names: [], seats: {} };
    lines = lines.map(revisionWithout(leaver, lines).line);
    expect(lines.join().includes(player)).toBe(false);
    expect(lines.map(revisionWithout(leaver, lines).line)).toEqual(lines);
  }
  const [match, { finals }] = [replay(lines), rosterOf(lines)];
  expect(statesOf(match)).toEqual(before);
  // The roster follows the seats without the reducer.
  for (const { id, names } of playthroughsOf(match)) expect(finals.get(id).map(({ name }) => name)).toEqual(names);
  expect(match.seats.filter((seat) => seat?.player && !seat.name.startsWith('N. N.'))).toEqual([]);
});

it.each([
  ['{"name":"Mila","names":["Milan","Mila"', 'Mila', '{"name":"N. N.","names":["Milan","N. N."'],
  ['{"name":"name","other":"N. N."', 'name', '{"name":"N. N. 2","other":"N. N."'],
  ['{"name":"a \\"$&\\"', 'a "$&"', '{"name":"N. N.'],
  ['{"type":"move","name":"move","a":["move"', 'move', '{"type":"move","name":"N. N.","a":["move"'],
  ['{"type" :"sit","name":"type",', 'type', '{"type" :"sit","name":"N. N.",'],
  ['{"game":"lora","names":["lora"],"b":"lora', 'lora', '{"game":"lora","names":["N. N."],"b":"lora'],
  ['{"seat":2,"rank":"2","name":"2"', '2', '{"seat":2,"rank":"2","name":"N. N."'],
  ['{"names":["a",",","b"],"c":"d"', ',', '{"names":["a","N. N.","b"],"c":"d"'],
  [
    '{"link":"x","name":"Mila","members":[{"name":"Mila"',
    'Mila',
    '{"link":"x","name":"Mila","members":[{"name":"N. N."',
  ],
])('the damaged text %s loses the name %s and nothing else', (text, name, revised) => {
  expect(withAliases(text, [name], ['name', 'names'])).toBe(revised);
});

const DIGITS = '180000000000'.padEnd(64, 'a');
const LEAVER = { player: DIGITS, successor: forgottenId('salt', 'place'), names: [], seats: {} };

it('replaces the beginning of an id only in the label of a draft', () => {
  const line = (player: string, label: string) =>
    JSON.stringify({ at: 1800000000003, id: '180000000000', player, set: `draft-180000000000-${label}` });
  const { successor } = LEAVER;
  expect(withoutId(line(DIGITS, '180000000000'), DIGITS, successor)).toBe(line(successor, successor.slice(-12)));
});

it('rejects a revision that does not replay', async () => {
  const lines = readFileSync(join(SAMPLES, 'forgetting-v1/matches/F7RG3T.jsonl'), 'utf8').split('\n');
  const sound = revisionWithout(LEAVER, lines);
  await rehearse(GAMES, lines, sound);
  const line = (each: string) => each.replace(/"name":"[^"]*"/, '"name":"N. N."');
  await expect(rehearse(GAMES, lines, { ...sound, line })).rejects.toThrow('nickname-taken');
});

// Anything worse than linear runs out of time.
it('gives an alias to each name in a journal of 100,000 lines', () => {
  const lines = Array.from({ length: 100_000 }, (_, at) => {
    const sit = { type: 'sit', seat: 2, name: `n${at}`, player: DIGITS, assists: [] };
    return JSON.stringify({ at, event: at % 2 ? { type: 'leave', seat: 2 } : sit });
  });
  expect(JSON.parse(lines.map(revisionWithout(LEAVER, lines).line).at(-2)).event.name).toBe('N. N. 50000');
}, 20_000);
