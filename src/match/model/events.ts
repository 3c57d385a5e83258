import { z } from 'zod';
import { REACTIONS } from './chat.ts';
import { SUBJECTS } from './proposals.ts';
import { CLOCKS } from './timing.ts';

/** The format in which an ordinary table is stored. */
export const JOURNAL_VERSION = 2;
/** It adds only the header's `arrangement`, so no other table needs it. */
export const ARRANGED_VERSION = 3;
/** It adds only the event `close`. */
const CLOSED_VERSION = 4;
export const NEWEST_VERSION = CLOSED_VERSION;

const seat = z.int().min(1);
const hash = z.string().regex(/^[0-9a-f]{64}$/);
const id = z.string().regex(/^[\w-]+$/);
const fields = z.record(z.string(), z.unknown());
const assists = z.array(z.string()).readonly();
/** Milliseconds that a `Date` can hold. */
export const timeSchema = z.int().min(0).max(8.64e15);
const at = timeSchema;
const flag = z.literal(true).optional();
const clock = z.literal(CLOCKS).optional();
/** The game's own `parse` checks it. */
const loadout = z.unknown();
const proposal = { choice: z.enum(SUBJECTS), about: seat.optional() };
const remark = z.union([z.object({ text: z.string() }), z.object({ reaction: z.enum(REACTIONS) })]);

export const versionSchema = z.object({ version: z.int().min(1).max(NEWEST_VERSION) });

export const headerSchema = versionSchema.extend({
  game: z.string(),
  options: fields,
  at,
  public: flag,
  clock,
  unhurried: flag,
  /** The game's own `parse` checks it. */
  arrangement: z.unknown().optional(),
});

const eventSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('sit'),
    seat,
    name: z.string().min(1),
    player: hash,
    assists,
    loadout: loadout.optional(),
  }),
  z.object({ type: z.literal('bot'), seat, name: z.string().min(1), level: z.string() }),
  z.object({ type: z.literal('companion'), seat, name: z.string().min(1), player: hash }),
  z.object({ type: z.literal('hold'), seat, level: z.string(), idle: flag }),
  z.object({ type: z.literal('leave'), seat, why: z.enum(['freed', 'removed']).optional() }),
  z.object({ type: z.literal('ready'), seat, ready: z.boolean(), players: seat.optional() }),
  z.object({ type: z.literal('options'), options: fields, clock }),
  z.object({ type: z.literal('loadout'), seat, loadout }),
  z.object({ type: z.literal('start'), id, loadouts: z.array(loadout).optional() }),
  z.object({ type: z.literal('move'), seat, move: fields, late: flag }),
  z.object({ type: z.literal('expire') }),
  z.object({ type: z.literal('round'), round: z.int().min(1), result: fields }),
  z.object({ type: z.literal('stop') }),
  z.object({ type: z.literal('pause'), away: z.array(seat).readonly() }),
  z.object({ type: z.literal('forfeit'), seat }),
  z.object({ type: z.literal('open'), seat, idle: flag }),
  z.object({ type: z.literal('reclaim'), seat }),
  z.object({ type: z.literal('link'), seat, link: hash }),
  z.object({ type: z.literal('transfer'), seat, player: hash, how: z.enum(['claim', 'retake']).optional() }),
  z.object({ type: z.literal('assist'), seat, assists }),
  z.object({ type: z.literal('rematch'), seat, everyone: flag }),
  z.object({ type: z.literal('vote'), seat, ...proposal }),
  z.object({ type: z.literal('object'), seat, ...proposal }),
  z.object({ type: z.literal('dismiss'), ...proposal }),
  z.object({ type: z.literal('claim'), seat, player: hash }),
  z.object({ type: z.literal('table-pause') }),
  z.object({ type: z.literal('table-resume') }),
  z.object({ type: z.literal('stop-countdown') }),
  z.object({ type: z.literal('take-back'), seat }),
  z.object({ type: z.literal('reopen') }),
  z.object({ type: z.literal('away'), seat, since: at, together: flag }),
  z.object({ type: z.literal('back'), seat }),
  z.object({ type: z.literal('say'), seat, remark }),
  z.object({ type: z.literal('circle'), circle: id }),
  z.object({ type: z.literal('close') }),
]);

const SINCE_VERSION_2 = {
  types:
    'vote object dismiss claim table-pause table-resume stop-countdown take-back reopen away back say loadout round circle'.split(
      ' ',
    ),
  fields: 'idle why players clock late how everyone loadout loadouts'.split(' '),
};

/** The oldest format that can hold this event. */
export function versionFor(event: MatchEvent): number {
  if (event.type === 'close') return CLOSED_VERSION;
  const { types, fields } = SINCE_VERSION_2;
  return types.includes(event.type) || fields.some((name) => event[name as keyof MatchEvent] !== undefined) ? 2 : 1;
}

export const EVENT_TYPES: readonly string[] = eventSchema.options.map(({ shape }) => shape.type.value);

export const entrySchema = z.object({ at, event: eventSchema, draws: z.array(z.int().min(0)).optional() });

/** The first line of a journal. */
export type Header = z.infer<typeof headerSchema>;
/** The only way in which a match changes. */
export type MatchEvent = z.infer<typeof eventSchema>;
export type EventOf<Type extends MatchEvent['type']> = Extract<MatchEvent, { type: Type }>;
/** An event, with the time and the chance draws that make its replay exact. */
export type Entry = z.infer<typeof entrySchema>;
