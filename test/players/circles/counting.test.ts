import { describe, expect, it, vi } from 'vitest';
import { lora } from '../../../src/games/lora/rules/game.ts';
import { RETRY_MS } from '../../../src/match/stored/results.ts';
import { Books, GAMES_A_PAGE, PAGES } from '../../../src/players/circles/book.ts';
import { NO_CIRCLE } from '../../../src/players/circles/circle.ts';
import type { Services } from '../../../src/services.ts';
import { memoryStore } from '../../../src/storage/memory.ts';
import type { Store } from '../../../src/storage/store.ts';
import { fakeTheClock, NAMES, openServices, playerAt, unwrap } from '../../match/table.ts';
import { playOneMove, playUntil } from '../../support/autoplay.ts';
import { gameOf } from './games.ts';

fakeTheClock();

/** Its documents take only so many more writes, as if the process had been killed then. */
function dying(store: Store) {
  const fuse = { writes: Infinity };
  const documents = Object.create(store.documents, {
    replace: {
      value: (...args: Parameters<Store['documents']['replace']>) =>
        fuse.writes-- > 0 ? store.documents.replace(...args) : Promise.reject(new Error('Killed')),
    },
    ...Object.fromEntries(
      (['get', 'remove', 'keys'] as const).map((name) => [
        name,
        { value: store.documents[name].bind(store.documents) },
      ]),
    ),
  });
  return { fuse, store: { ...store, documents } };
}

/** Plays up to the last move of a circle's first game. Only Ana is a member so far. */
async function nearlyFinished(services: Services) {
  const circle = unwrap(await services.circles.found('Ekipa', { name: 'Ana', player: playerAt(1) }, {}));
  const server = unwrap(await services.registry.create(lora, lora.parseOptions({ 'short-game': true })));
  await services.circleTables.enrol(server, circle);
  for (const [index, name] of NAMES.entries()) server.sit(playerAt(index + 1), name);
  playUntil(server, ({ stage, number, ready }) => stage === 'summary' && number === 7 && ready.length === 3);
  await services.saved();
  return { id: circle.id, server };
}

async function stateOf({ circles }: Services, id: string) {
  const circle = unwrap(await circles.read(id));
  const games = await circles.books.gamesOf(circle);
  return {
    members: circle.members.map(({ name }) => name),
    games: games?.map(({ seats }) => seats.map(({ member }) => member)),
    count: circle.games,
    listed: (await circles.listedFor(playerAt(4))).length,
  };
}

const COUNTED = { members: NAMES, games: [[1, 2, 3, 4]], count: 1, listed: 1 };

describe('a result counts once', () => {
  it.each<[string, (services: Services, id: string, code: string) => Promise<unknown>]>([
    [
      'the circle is opened',
      async ({ circles, circleTables }, id) => circleTables.inPlay(unwrap(await circles.read(id))),
    ],
    ['the table is opened', ({ registry }, _, code) => registry.find(code)],
    ['the sweep runs', (services) => services.sweep()],
  ])('after a crash at any write, once %s', async (_, recover) => {
    let survived = false;
    let writes = 0;
    for (; !survived; writes++) {
      const disk = { ...memoryStore(), lasting: true };
      const { fuse, store } = dying(disk);
      const first = openServices({ store });
      const { id, server } = await nearlyFinished(first);
      fuse.writes = writes;
      playOneMove(server);
      await first.close();
      survived = fuse.writes >= 0;

      for (const _restart of [1, 2]) {
        const next = openServices({ store: disk });
        await recover(next, id, server.code);
        await next.saved();
        expect(await stateOf(next, id), `after ${writes} writes`).toEqual(COUNTED);
        await next.close();
      }
    }
    expect(writes).toBeGreaterThan(6);
  });

  it('when the store comes back, with nobody looking', async () => {
    const { fuse, store } = dying({ ...memoryStore(), lasting: true });
    const services = openServices({ store });
    const { id, server } = await nearlyFinished(services);
    fuse.writes = 0;
    playOneMove(server);
    await services.saved();
    fuse.writes = Infinity;
    vi.advanceTimersByTime(RETRY_MS);
    await services.saved();
    expect(await stateOf(services, id)).toEqual(COUNTED);
  });
});

describe('a book', () => {
  const circle = { ...NO_CIRCLE, id: 'a-1' };
  const log = { info: () => undefined, error: () => undefined };

  async function bookWith(count: number) {
    const { documents } = memoryStore();
    const games = Array.from({ length: count }, (_, index) => ({ ...gameOf([1, 2, 3, 4]), id: `old-${index}` }));
    await documents.replace(PAGES, 'a-1-0.json', undefined, JSON.stringify({ version: 1, games }));
    return { documents, books: new Books(documents, log) };
  }

  it('takes each game once from two servers at the turn of a page', async () => {
    const { documents, books } = await bookWith(GAMES_A_PAGE - 1);
    const servers = [books, new Books(documents, log)];
    const ids = ['x', 'y', 'z', 'old-0'];
    await Promise.all(servers.flatMap((each) => ids.map((id) => each.add(circle, { ...gameOf([1, 2, 3, 4]), id }))));
    const stored = (await books.gamesOf(circle))?.map(({ id }) => id);
    expect([stored?.length, new Set(stored).size]).toEqual([GAMES_A_PAGE + 2, GAMES_A_PAGE + 2]);
  });

  it('reads on past a damaged page, and leaves a newer release’s alone', async () => {
    const { documents, books: beforeRestart } = await bookWith(GAMES_A_PAGE);
    const games = await beforeRestart.add(circle, gameOf([1, 2, 3, 4]));
    const books = new Books(documents, log);
    const replace = async (text: string) =>
      documents.replace(PAGES, 'a-1-0.json', await documents.get(PAGES, 'a-1-0.json'), text);
    await replace('{"version":1,');
    expect(await books.gamesOf({ ...circle, games })).toHaveLength(1);
    expect(await documents.get(PAGES, 'a-1-0.json.damaged')).toBe('{"version":1,');
    await replace('{"version":2}');
    await expect(books.add(circle, gameOf([4, 3, 2, 1]))).rejects.toThrow('newer release');
  });
});
