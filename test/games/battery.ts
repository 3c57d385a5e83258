import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { CATALOG } from '../../src/catalog.ts';
import type { Fields, Game, Viewer } from '../../src/core/game.ts';
import type { Random } from '../../src/core/random.ts';
import { seeded } from '../../src/core/random.ts';
import { type Entry, JOURNAL_VERSION, type MatchEvent } from '../../src/match/model/events.ts';
import type { Match } from '../../src/match/model/match.ts';
import { markOf } from '../../src/match/model/play.ts';
import { applyEvent } from '../../src/match/model/reducer.ts';
import { hashOf } from '../../src/match/secrets.ts';
import { Screen } from '../../src/web/render/screen.ts';
import { loneActor, recoverLines } from '../support/actor.ts';
import { TRANSLATORS } from '../support/translators.ts';
import { offersIn, type Playable, playRandomly, type Step, seatsOf } from './random-play.ts';

/** Rendering is the slow part. A prime, so that the samples do not keep falling on one seat's turn. */
const RENDER_EVERY = 23;

export interface Subject<State, Move, View, Options> extends Playable<State, Move, View, Options> {
  /** The tables to try, by name, each with its options as a form would send them. */
  readonly tables: Readonly<Record<string, { readonly seatCount: number; readonly form: Fields }>>;
  /** The same position, with whatever this viewer cannot see rearranged. A game with no secrets has none. */
  reshuffleUnseen?(state: State, viewer: Viewer, random: Random): State;
}

/** What the match layer relies on in every game. */
export function battery<State, Move, View, Options>(subject: Subject<State, Move, View, Options>): void {
  const { game } = subject;

  describe.each(Object.entries(subject.tables))(`${game.id}, %s`, (_, { seatCount, form }) => {
    const options = game.parseOptions(form) as Options;
    const setup = { seatCount, options, rematches: 0 };
    const viewers: Viewer[] = [...seatsOf(seatCount), 'spectator'];
    const inEveryGame = (numRuns: number, check: (steps: Step<State, Move>[]) => void): void => {
      const property = fc.property(fc.noShrink(fc.nat()), (seed) => check(playRandomly(subject, setup, seed)));
      fc.assert(property, { seed: 32, numRuns });
    };

    // A page says since when a player has been away, so two renderings need the same clock.
    beforeEach(() => void vi.useFakeTimers());
    afterEach(() => void vi.useRealTimers());

    it('ends under random play, with a place for each seat and nothing left to decide', () => {
      inEveryGame(5, (steps) => {
        const end = steps.at(-1)?.state as State;
        expect(game.outcomes(end)).toHaveLength(seatCount);
        expect(game.outcomes(end)?.map(({ place }) => place)).toContain(1);
        expect(seatsOf(seatCount).filter((seat) => game.prompt(end, seat))).toEqual([]);
        expect(game.timer(end)).toBeUndefined();
      });
    });

    it('can be stopped at any moment', () => {
      inEveryGame(1, (steps) => {
        const standings = steps.map(({ state }) => game.outcomes(game.stop(state))?.length);
        expect(new Set(standings)).toEqual(new Set([seatCount]));
      });
    });

    it('changes none of its inputs', () => {
      const steps = playRandomly(subject, setup, 1, deepFreeze);
      for (const { state } of steps) {
        game.stop(state);
        game.replay?.(state, 1, 1);
        for (const viewer of viewers) game.assistedMove?.(deepFreeze(game.view(state, viewer)), game.assists ?? []);
      }
      expect(steps.at(-1)).toEqual(playRandomly(subject, setup, 1).at(-1));
    });

    it('accepts every offered move, and none of them twice under one prompt', () => {
      inEveryGame(2, (steps) => {
        const faults = steps.flatMap(({ state }) =>
          offersIn(subject, state, seatCount).filter(({ seat, move }) => {
            const played = game.play(state, seat, move, seeded(1));
            if (!played.ok) return true;
            const prompt = game.prompt(played.value, seat);
            // A seat with no prompt is not screened by the match, so the game itself must refuse it.
            const stale = prompt !== undefined && prompt !== game.prompt(state, seat);
            return !stale && game.play(played.value, seat, move, seeded(1)).ok;
          }),
        );
        expect(faults).toEqual([]);
      });
    });

    it.runIf(game.bots)('has a legal move to fall back on for every decision', () => {
      inEveryGame(1, (steps) => {
        const refused = steps.flatMap(({ state }) =>
          [...new Set(offersIn(subject, state, seatCount).map(({ seat }) => seat))].filter(
            (seat) => !game.play(state, seat, game.bots?.anyMove(game.view(state, seat)) as Move, seeded(1)).ok,
          ),
        );
        expect(refused).toEqual([]);
      });
    });

    it('parses its options and its moves back to themselves', () => {
      expect(options).toBeDefined();
      expect(game.parseOptions(throughJson(options) as Fields)).toEqual(options);
      inEveryGame(1, (steps) => {
        const moves = steps.flatMap(({ offer }) => (offer ? [offer.move] : []));
        expect(moves.map((move) => game.parseMove(throughJson(move) as Fields))).toEqual(moves);
      });
    });

    it('replays from recorded draws to the state of live play', () => {
      inEveryGame(2, (steps) => {
        for (const part of [steps.slice(0, steps.length / 2), steps]) {
          expect(recovered(game, options, seatCount, part).playthrough?.state).toEqual(part.at(-1)?.state);
        }
      });
    });

    it.runIf(subject.reshuffleUnseen)('shows the same view when unseen things are reshuffled', () => {
      inEveryGame(1, (steps) => {
        const random = seeded(1);
        const pairs = steps.flatMap(({ state }) =>
          viewers.map((viewer) => ({ viewer, state, other: subject.reshuffleUnseen(state, viewer, random) })),
        );
        const leak = pairs.find(
          ({ viewer, state, other }) => !isDeepStrictEqual(game.view(other, viewer), game.view(state, viewer)),
        );
        expect(leak && game.view(leak.other, leak.viewer)).toEqual(leak && game.view(leak.state, leak.viewer));
        expect(pairs.some(({ state, other }) => !isDeepStrictEqual(state, other))).toBe(true);
      });
    });

    it.runIf(subject.reshuffleUnseen)('shows the same HTML when unseen things are reshuffled', () => {
      inEveryGame(1, (steps) => {
        const random = seeded(1);
        const match = recovered(game, options, seatCount, steps.slice(0, 1));
        for (const { state } of steps.filter((_, index) => index % RENDER_EVERY === 0 || index === steps.length - 1)) {
          for (const viewer of viewers) {
            const html = snapshot(match, state, viewer);
            expect(html).toContain('data-phase');
            expect(snapshot(match, subject.reshuffleUnseen(state, viewer, random), viewer)).toBe(html);
          }
        }
      });
    });

    it.runIf(subject.reshuffleUnseen)('shows no more while motions are open, in a pause, or after a take-back', () => {
      inEveryGame(1, (steps) => {
        const random = seeded(1);
        const seen = new Set<string>();
        const undoable = steps.findIndex(
          ({ offer, state }, index) =>
            offer &&
            game.takeBack?.covers(offer.move) &&
            game.takeBack.restore(markOf(game, steps[index - 1]?.state), state),
        );
        for (const length of [3, 7, 12, 24, Math.max(1, undoable + 1)]) {
          const playing = recovered(game, options, seatCount, steps.slice(0, Math.min(length, steps.length - 1)));
          for (const [type, match] of decisionsAt(playing)) {
            seen.add(type);
            const state = match.playthrough?.state as State;
            for (const viewer of viewers) {
              const other = subject.reshuffleUnseen(state, viewer, random);
              expect(snapshot(match, other, viewer)).toBe(snapshot(match, state, viewer));
            }
          }
        }
        expect([...seen].sort()).toEqual(['table-pause', ...(game.takeBack ? ['take-back'] : []), 'vote']);
      });
    });

    it.runIf(game.takeBack)('takes back no move once its part has been scored', () => {
      inEveryGame(1, (steps) => {
        const isScored = ({ state }: Step<State, Move>) => game.timer(state) || game.outcomes(state);
        const verdicts = steps.flatMap(({ offer }, index) => {
          if (!offer || !game.takeBack?.covers(offer.move)) return [];
          return [1, 6].map((length) => {
            const since = steps.slice(index, index + length);
            const restored = game.takeBack.restore(markOf(game, steps[index - 1]?.state), since.at(-1)?.state as State);
            return { scored: since.some(isScored), restored: restored !== undefined };
          });
        });
        expect(verdicts.filter(({ scored, restored }) => scored && restored)).toEqual([]);
        expect(verdicts.some(({ restored }) => restored)).toBe(true);
      });
    });
  });
}

/** The match after each of these events that it accepts. */
function decisionsAt(match: Match): [string, Match][] {
  const events: MatchEvent[] = [
    { type: 'vote', seat: 1, choice: 'take-back' },
    { type: 'table-pause' },
    { type: 'take-back', seat: match.playthrough?.earlier.at(-1)?.seat ?? 1 },
  ];
  return events.flatMap((event): [string, Match][] => {
    const applied = applyEvent(match, event, 0, seeded(1));
    return applied.ok ? [[event.type, applied.value]] : [];
  });
}

function deepFreeze<T>(value: T): T {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  for (const part of Object.values(Object.freeze(value))) deepFreeze(part);
  return value;
}

function throughJson<T>(value: T): T {
  return JSON.parse(JSON.stringify(value));
}

/** The match that a server would rebuild from a journal of these steps. */
function recovered(game: Game, options: unknown, seatCount: number, steps: readonly Step<unknown, unknown>[]): Match {
  const seating = seatsOf(seatCount).map(
    (seat): Entry => ({
      at: 0,
      event: { type: 'sit', seat, name: `Player ${seat}`, player: hashOf(`${seat}`), assists: [] },
    }),
  );
  const play = steps.map(({ offer, round, draws }, index): Entry => {
    if (round) return { at: 0, event: round };
    if (offer) return { at: 0, draws, event: { type: 'move', seat: offer.seat, move: offer.move as Fields } };
    return { at: 0, draws, event: index === 0 ? { type: 'start', id: 'round' } : { type: 'expire' } };
  });
  const header = { version: JOURNAL_VERSION, game: game.id, options: options as Fields, at: 0 } as const;
  const lines = [header, ...seating, ...play].map((line) => JSON.stringify(line));
  const recovered = recoverLines([game], lines);
  if (!recovered.ok) throw new Error(`The journal of a live game was refused: ${recovered.refusal}`);
  return recovered.value as Match;
}

/** The first frame that a viewer's socket would get in this state. */
function snapshot(match: Match, state: unknown, viewer: Viewer): string {
  const { game, playthrough } = match;
  const layout = CATALOG.find((listing) => listing.game === game)?.layout;
  if (!layout || !playthrough) throw new Error(`${game.id} is not in the catalog`);
  const server = loneActor({ ...match, playthrough: { ...playthrough, state, outcomes: game.outcomes(state) } });
  server.close();
  const frame = new Screen(layout, TRANSLATORS.en, { origin: 'http://127.0.0.1', listsTables: true }).frame(
    server.sceneFor(hashOf(`${viewer}`)),
  );
  return frame.shared + frame.personal;
}
