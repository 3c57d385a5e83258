import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CATALOG } from '../../src/catalog.ts';
import type { Game } from '../../src/core/game.ts';
import { fakeTheClock } from '../match/table.ts';
import { recoverLines } from '../support/actor.ts';
import { anyEvent } from './events.ts';
import { seed, text } from './junk.ts';
import { expectShowable } from './viewers.ts';

fakeTheClock();

const FOLDERS = ['v1', 'v2'].map((format) => new URL(`../samples/${format}/matches/`, import.meta.url));
const MOST_LINES = 100;

const SAMPLES = FOLDERS.flatMap((folder) =>
  readdirSync(folder).map((file) => {
    const lines = readFileSync(new URL(file, folder), 'utf8').trimEnd().split('\n').slice(0, MOST_LINES);
    const { game: id } = JSON.parse(lines[0] as string);
    return { file, lines, game: CATALOG.find(({ game }) => game.id === id)?.game as Game };
  }),
);

function damageTo(lines: readonly string[], game: Game): fc.Arbitrary<string[]> {
  const index = fc.nat(lines.length - 1);
  return fc.oneof(
    fc.tuple(index, fc.nat(10_000), text).map(([line, place, junk]) => {
      const whole = lines[line] as string;
      const cut = place % whole.length;
      return lines.with(line, whole.slice(0, cut) + junk + whole.slice(cut + 1));
    }),
    fc.tuple(index, index).map(([from, to]) => lines.with(to, lines[from] as string)),
    index.map((line) => lines.toSpliced(line, 1)),
    fc.tuple(index, fc.json()).map(([line, json]) => lines.with(line, json)),
    fc
      .tuple(index, fc.array(anyEvent(game), { maxLength: 3 }))
      .map(([line, events]) => [...lines.slice(0, line), ...events.map((event) => JSON.stringify({ at: 1, event }))]),
  );
}

describe('any damage to a journal', () => {
  it('is tried on a sample of every game', () => {
    expect(new Set(SAMPLES.map(({ game }) => game.id))).toEqual(new Set(CATALOG.map(({ game }) => game.id)));
  });

  it.each(SAMPLES)('of $game.id, $file, is noticed, or leaves a match that can be shown', ({ lines, game }) => {
    const verdicts = new Set<string>();
    fc.assert(
      fc.property(damageTo(lines, game), (damaged) => {
        const recovered = recoverLines([game], damaged);
        verdicts.add(recovered.ok ? 'recovered' : 'noticed');
        if (recovered.ok && recovered.value) expectShowable(recovered.value);
      }),
      { seed, numRuns: 250 },
    );
    expect(verdicts).toEqual(new Set(['recovered', 'noticed']));
  });
});
