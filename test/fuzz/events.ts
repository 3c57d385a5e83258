import fc from 'fast-check';
import type { Game } from '../../src/core/game.ts';
import { seeded } from '../../src/core/random.ts';
import { REACTIONS } from '../../src/match/model/chat.ts';
import { entrySchema, type MatchEvent } from '../../src/match/model/events.ts';
import { SUBJECTS } from '../../src/match/model/proposals.ts';
import { CLOCKS } from '../../src/match/model/timing.ts';
import { playerAt } from '../match/table.ts';
import { frameOf, movesOf, optionsOf } from './frames.ts';
import { text } from './junk.ts';

/** Events that the schema lets through, whether or not any server would have written them. */
export function generatorsFor(game: Game): Record<string, fc.Arbitrary<MatchEvent>> {
  const seat = fc.oneof({ weight: 6, arbitrary: fc.integer({ min: 1, max: game.seats.max + 1 }) }, fc.constant(99));
  const name = fc.oneof(
    fc.constantFrom('Eva', 'ANA'),
    text.filter((each) => each !== ''),
  );
  const player = fc.constantFrom(playerAt(1), playerAt(2), playerAt(8), playerAt(9));
  const level = fc.oneof({ weight: 4, arbitrary: fc.constantFrom('', ...(game.bots?.levels ?? [])) }, text);
  const assists = fc.array(fc.oneof(fc.constantFrom('', ...(game.assists ?? [])), text), { maxLength: 2 });
  const flag = fc.constantFrom(true, undefined);
  const subject = { choice: fc.constantFrom(...SUBJECTS), about: fc.option(seat, { nil: undefined, freq: 2 }) };
  const own = fc.nat().map((each) => game.loadouts?.any(seeded(each), {}, []));
  const loadout = fc.oneof({ weight: 4, arbitrary: own }, fc.jsonValue({ maxDepth: 2 }));
  const health = fc.constantFrom(0, 0, 0, 40, 200, -1, 1e9, '0');
  const shapes: Record<MatchEvent['type'], Record<string, fc.Arbitrary<unknown>>> = {
    sit: { seat, name, player, assists, loadout },
    loadout: { seat, loadout },
    bot: { seat, name, level },
    companion: { seat, name, player },
    hold: { seat, level, idle: flag },
    leave: { seat, why: fc.constantFrom(undefined, 'freed', 'removed') },
    ready: { seat, ready: fc.boolean(), players: fc.option(seat, { nil: undefined }) },
    options: {
      options: fc.record(optionsOf(game), { requiredKeys: [] }),
      clock: fc.constantFrom(undefined, ...CLOCKS),
    },
    start: {
      id: fc.stringMatching(/^[\w-]{1,21}$/),
      loadouts: fc.option(fc.array(loadout, { maxLength: 2 }), { nil: undefined, freq: 2 }),
    },
    move: {
      seat,
      late: flag,
      move: fc.oneof(...Object.entries(movesOf(game)).map(([event, shape]) => frameOf(event, shape))),
    },
    expire: {},
    round: {
      round: fc.integer({ min: 1, max: 3 }),
      result: fc.record({
        health: fc.oneof({ weight: 4, arbitrary: fc.array(health, { minLength: 2, maxLength: 3 }) }, text),
        ticks: fc.oneof(fc.nat(), fc.jsonValue({ maxDepth: 1 })),
      }),
    },
    stop: {},
    pause: { away: fc.array(seat, { maxLength: 3 }) },
    forfeit: { seat },
    open: { seat, idle: flag },
    reclaim: { seat },
    link: { seat, link: player },
    transfer: { seat, player, how: fc.constantFrom(undefined, 'claim', 'retake') },
    assist: { seat, assists },
    rematch: { seat, everyone: flag },
    vote: { seat, ...subject },
    object: { seat, ...subject },
    dismiss: subject,
    claim: { seat, player },
    'table-pause': {},
    'table-resume': {},
    'stop-countdown': {},
    'take-back': { seat },
    reopen: {},
    close: {},
    circle: { circle: fc.stringMatching(/^[\w-]{1,21}$/) },
    away: { seat, since: fc.nat(), together: flag },
    back: { seat },
    say: { seat, remark: fc.oneof(fc.record({ text }), fc.record({ reaction: fc.constantFrom(...REACTIONS) })) },
  };
  return Object.fromEntries(
    Object.entries(shapes).map(([type, shape]) => [
      type,
      fc.record(shape).map((fields) => entrySchema.shape.event.parse({ type, ...fields })),
    ]),
  );
}

export function anyEvent(game: Game): fc.Arbitrary<MatchEvent> {
  return fc.oneof(...Object.values(generatorsFor(game)));
}
