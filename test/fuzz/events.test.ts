import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CATALOG } from '../../src/catalog.ts';
import { seeded } from '../../src/core/random.ts';
import { EVENT_TYPES, type MatchEvent } from '../../src/match/model/events.ts';
import { type Match, phaseOf } from '../../src/match/model/match.ts';
import { applyEvent } from '../../src/match/model/reducer.ts';
import { fakeTheClock } from '../match/table.ts';
import { VARIANTS } from '../support/variants.ts';
import { anyEvent, generatorsFor } from './events.ts';
import { seed } from './junk.ts';
import { momentsOf } from './moments.ts';
import { expectShowable } from './viewers.ts';

fakeTheClock();

const PLAYED = VARIANTS.map((variant) => ({ ...variant, moments: momentsOf(variant) }));

function outcomeOf(match: Match, event: MatchEvent): Match | undefined {
  const applied = applyEvent(match, event, match.changedAt + 1, seeded(1));
  return applied.ok ? applied.value : undefined;
}

describe('the generators', () => {
  it.each(CATALOG)('cover every type of event in the schema, for $game.id', ({ game }) => {
    expect(Object.keys(generatorsFor(game)).sort()).toEqual([...EVENT_TYPES].sort());
  });

  it.each(EVENT_TYPES)('make %s events that some match accepts', (type) => {
    const isAccepted = PLAYED.some(({ game, moments }) =>
      fc
        .sample(generatorsFor(game)[type] as fc.Arbitrary<MatchEvent>, { seed, numRuns: 20 })
        .some((event) => moments.some((match) => outcomeOf(match, event))),
    );
    expect(isAccepted).toBe(true);
  });
});

describe.each(PLAYED)('any event in a match of $name', ({ game, moments }) => {
  it.each(['lobby', 'playing', 'finished'])('%s, is refused, or leaves a match that can be shown', (phase) => {
    const starts = moments.filter((match) => phaseOf(match) === phase);
    const earlier = fc.array(anyEvent(game), { maxLength: 3 });
    const verdicts = new Set<string>();
    for (const [index, generator] of Object.values(generatorsFor(game)).entries()) {
      fc.assert(
        fc.property(fc.nat(starts.length - 1), earlier, generator, (moment, events, event) => {
          const before = events.reduce((match, each) => outcomeOf(match, each) ?? match, starts[moment] as Match);
          const match = outcomeOf(before, event);
          verdicts.add(match ? 'applied' : 'refused');
          if (match) expectShowable(match);
        }),
        { seed: seed + index, numRuns: 10, unbiased: true },
      );
    }
    expect(verdicts).toEqual(new Set(['applied', 'refused']));
  });
});
