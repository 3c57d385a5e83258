import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Fields, Game } from '../../src/core/game.ts';
import { fakeTheClock } from '../match/table.ts';
import { act } from '../support/client.ts';
import { parseMarkup } from '../support/markup.ts';
import type { TestSite } from '../support/site.ts';
import { VARIANTS, type Variant } from '../support/variants.ts';
import { frameCounts, openSite } from '../web/friends.ts';
import { LiveTable } from '../web/live-table.ts';
import { errorsOf } from './errors.ts';
import { frameOf, movesOf, vocabularyOf } from './frames.ts';
import { mostly, seed, text } from './junk.ts';

fakeTheClock();

/** A refusal that nobody has worded would show as its key, in Latin letters. */
const CYRILLIC = { 'accept-language': 'sr-Cyrl' };

type Situation = 'lobby' | 'playing' | 'against bots' | 'voting' | 'finished';

async function tableIn(situation: Situation, site: TestSite, variant: Variant): Promise<LiveTable> {
  const table = await LiveTable.open(site, variant, CYRILLIC, situation === 'against bots' ? '/play' : '/matches');
  if (situation === 'lobby' || situation === 'against bots') return table;
  await table.start();
  if (situation === 'voting') await table.losePlayer();
  if (situation === 'finished') await table.finish();
  return table;
}

function isIn(situation: Situation, table: LiveTable): boolean {
  const { phase, ballots, pausedAt } = table.server.room;
  if (pausedAt) return false;
  if (situation === 'voting') return ballots.length > 0;
  return phase === (situation === 'against bots' ? 'playing' : situation);
}

interface Attempt {
  readonly sender: number;
  /** Given the frame that a bot would send from that seat. */
  write(sensible: Fields | undefined): string;
}

/** Every type of frame in each round, then a sensible move with one field spoilt, and something that is no frame. */
function attemptsAt(game: Game, rounds: number): Attempt[] {
  const prompt = fc.oneof({ weight: 3, arbitrary: fc.constant(undefined) }, mostly('1.1', '1.1.0', '2.1.ready'));
  const typed = Object.entries(vocabularyOf(game)).map(([event, shape]) =>
    fc.tuple(frameOf(event, shape), prompt).map(
      ([frame, wrong]) =>
        (sensible?: Fields) =>
          JSON.stringify({ ...frame, prompt: wrong ?? sensible?.prompt }),
    ),
  );
  const spoilt = fc
    .tuple(fc.nat(), mostly(undefined, null, 0, '1', []))
    .map(([index, value]) => (sensible?: Fields) => {
      const names = Object.keys(sensible ?? { event: '' });
      return JSON.stringify({ ...sensible, [names[index % names.length] as string]: value });
    });
  const noise = fc.oneof(fc.json({ maxDepth: 2 }), text).map((raw) => () => raw);
  const round = [...typed, spoilt, noise].map((write) => fc.record({ sender: fc.nat(59), write }));
  return fc.sample(fc.tuple(...round), { seed, numRuns: rounds, unbiased: true }).flat();
}

function stateOf({ server: { match, room } }: LiveTable) {
  return { match, room };
}

describe.each(VARIANTS)('any frame at a table of $name', (variant) => {
  const { game, manner } = variant;
  const situations: Situation[] = ['lobby', 'playing', 'finished'];
  if (game.bots) situations.push('against bots');
  if (manner === 'together') situations.push('voting');

  // One table takes frame after frame, so there is nothing to shrink, and a failure names its frame instead.
  it.each(situations)('%s, is obeyed, or refused in words with nothing changed', async (situation) => {
    const site = await openSite(['--no-rate-limit', '--no-journal']);
    const verdicts = new Set<string>();
    let table = await tableIn(situation, site, variant);
    expect(isIn(situation, table)).toBe(true);

    for (const { sender, write } of attemptsAt(game, situation === 'playing' ? 18 : 8)) {
      if (!isIn(situation, table)) table = await tableIn(situation, site, variant);
      const { tabs, visitors } = table;
      const index = sender % visitors.length;
      const visitor = visitors[index] ?? table.host;
      const raw = write(table.sensibleFrame(visitor));
      const [before, counts] = [stateOf(table), frameCounts(tabs)];

      await act(visitor.tab, raw, tabs);

      const about = `visitor ${index} sent ${raw}`;
      expect(errorsOf(site), about).toEqual([]);
      expect(visitor.tab.socket.readyState, about).toBe(visitor.tab.socket.OPEN);
      const refusal = parseMarkup(visitor.tab.frames.slice(counts[index]).join('')).textOf('#notice [role=alert]');
      verdicts.add(refusal === undefined ? 'obeyed' : 'refused');
      if (refusal !== undefined) {
        expect(refusal, about).toMatch(/\p{Script=Cyrillic}/u);
        expect(stateOf(table), about).toEqual(before);
        // A hint comes from a worker, in its own time.
        if (situation !== 'against bots')
          expect(frameCounts(tabs).with(index, 0), about).toEqual(counts.with(index, 0));
      }
      if (situation === 'playing' && isIn(situation, table)) await table.step();
    }

    expect(errorsOf(site)).toEqual([]);
    expect(verdicts).toEqual(new Set(['obeyed', 'refused']));
    const offered = parseMarkup(table.host.tab.frames.join('')).values('[name=event]');
    expect(Object.keys(vocabularyOf(game))).toEqual(expect.arrayContaining([...new Set(offered)]));
  });

  it('is sometimes a well-formed move, whichever move it names', () => {
    for (const [event, shape] of Object.entries(movesOf(game))) {
      const frames = fc.sample(frameOf(event, shape), { seed, numRuns: 20 });
      expect(
        frames.some((frame) => game.parseMove(frame) !== undefined),
        event,
      ).toBe(true);
    }
  });
});
