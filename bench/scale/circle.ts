// `npm run bench:circle`: how long the page of a large circle takes to open.
import { setTimeout as sleep } from 'node:timers/promises';
import { seeded, shuffled } from '../../src/core/random.ts';
import { DAY_MS } from '../../src/core/time.ts';
import { hashOf, newSecret } from '../../src/match/secrets.ts';
import { type CountedGame, GAMES_A_PAGE, PAGES } from '../../src/players/circles/book.ts';
import { Circles } from '../../src/players/circles/circles.ts';
import { fileStore } from '../../src/storage/files/store.ts';
import type { Documents } from '../../src/storage/store.ts';
import { scratchFolder } from '../driver/lifetime.ts';
import { check, checkNone, figure, heading, ms, percentile, printMachine, spread } from '../driver/report.ts';
import { startServer } from '../driver/server.ts';

const [MEMBERS, GAMES, CIRCLES, OPENINGS, TARGET_MS] = [40, 5000, 10, 100, 50];
const CONTRACTS = ['minimum', 'maximum', 'queens', 'hearts', 'jack-of-clubs', 'king-and-last', 'lora'];

const random = seeded(1);
const token = newSecret();
const headers = { cookie: `lora_player=${token}` };
const members = Array.from({ length: MEMBERS }, (_, index) => ({
  id: index + 1,
  name: `Igrač ${index + 1}`,
  player: hashOf(index === 0 ? token : newSecret()),
}));

function anyGame(number: number): CountedGame {
  const seats = shuffled(members, random)
    .slice(0, 4)
    .map(({ id }) => {
      const points = CONTRACTS.map(() => random(30) - 10);
      return { member: id, score: points.reduce((sum, each) => sum + each), points };
    });
  return {
    id: newSecret(),
    at: Date.now() - ((GAMES - number) * DAY_MS) / 2,
    game: 'lora',
    parts: Object.fromEntries(CONTRACTS.map((contract) => [contract, 4])),
    seats: seats.map((seat) => ({ ...seat, place: 1 + seats.filter(({ score }) => score < seat.score).length })),
  };
}

/** Returns its address. */
async function storeCircle(documents: Documents): Promise<string> {
  const circles = new Circles(documents, console);
  const founded = await circles.found('Klub', members[0] as (typeof members)[number], {});
  if (!founded.ok) throw new Error(founded.refusal);
  const { id, link } = founded.value;
  for (let page = 0; page < GAMES / GAMES_A_PAGE; page++) {
    const games = Array.from({ length: GAMES_A_PAGE }, (_, index) => anyGame(page * GAMES_A_PAGE + index));
    await documents.replace(PAGES, `${id}-${page}.json`, undefined, JSON.stringify({ version: 1, games }));
  }
  await circles.update(id, (circle) => ({ ...circle, members, games: GAMES }));
  return `/c/${link}`;
}

const dataDir = scratchFolder();
const { documents } = fileStore(dataDir);
const paths: string[] = [];
while (paths.length <= CIRCLES) paths.push(await storeCircle(documents));

printMachine();
const server = await startServer({ dataDir, flags: ['--no-rate-limit'] });
let wrong = 0;

/** From the request to the last byte, on loopback, so a little more than the server's own time. */
async function open(path: string): Promise<number> {
  const began = performance.now();
  const html = await (await fetch(server.url + path, { headers })).text();
  const took = performance.now() - began;
  const games = Array.from(html.matchAll(/data-games="(\d+)"/g), ([, count]) => Number(count));
  if (games.length !== MEMBERS || games.reduce((sum, each) => sum + each) !== 4 * GAMES) wrong++;
  return took;
}

await (await fetch(server.url)).text();
// The sweep that follows a start has ended by then.
await sleep(1000);
heading(`A circle of ${MEMBERS} with ${GAMES} games`);
figure('the first circle that a new process opens', ms(await open(paths.pop() as string)));
const [fromDisk, changed, unchanged]: [number[], number[], number[]] = [[], [], []];
for (const path of paths) fromDisk.push(await open(path));
const last = paths.at(-1) as string;
while (changed.length < OPENINGS) {
  // Any change to a member has all the figures worked out again, as a new game does.
  const body = new URLSearchParams({ nickname: `Ime ${changed.length}` });
  await (
    await fetch(`${server.url}${last}/members/2/rename`, { method: 'POST', headers, body, redirect: 'manual' })
  ).text();
  changed.push(await open(last));
  unchanged.push(await open(last));
}
figure(`first since a restart, ${CIRCLES} circles`, spread(fromDisk));
figure(`figures worked out anew, ${OPENINGS} times`, spread(changed));
figure(`the next visitor, ${OPENINGS} times`, spread(unchanged));
const typical = percentile(changed, 50);
check('figures worked out anew, median', ms(typical), `under ${TARGET_MS} ms`, typical < TARGET_MS);
checkNone('pages whose standings did not add up', wrong);
await server.stop();
