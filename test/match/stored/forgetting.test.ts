import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { CATALOG } from '../../../src/catalog.ts';
import { type Match, playthroughsOf } from '../../../src/match/model/match.ts';
import { recoverLine } from '../../../src/match/model/recovery.ts';
import { forgottenId } from '../../../src/match/secrets.ts';
import { withAliases } from '../../../src/match/stored/forgetting/aliases.ts';
import { revisionWithout } from '../../../src/match/stored/forgetting/revision.ts';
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
])('the damaged text %s loses the name %s and nothing else', (text, name, revised) => {
  expect(withAliases(text, [name])).toBe(revised);
});
