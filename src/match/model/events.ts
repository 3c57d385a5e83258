import { z } from 'zod';

export const JOURNAL_VERSION = 1;

const seat = z.int().min(1);
const hash = z.string().regex(/^[0-9a-f]{64}$/);
const fields = z.record(z.string(), z.unknown());
const assists = z.array(z.string()).readonly();
/** Milliseconds that a `Date` can hold. */
export const timeSchema = z.int().min(0).max(8.64e15);
const at = timeSchema;

export const headerSchema = z.object({
  version: z.literal(JOURNAL_VERSION),
  game: z.string(),
  options: fields,
  at,
  public: z.literal(true).optional(),
});

const eventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('sit'), seat, name: z.string().min(1), player: hash, assists }),
  z.object({ type: z.literal('bot'), seat, name: z.string().min(1), level: z.string() }),
  z.object({ type: z.literal('companion'), seat, name: z.string().min(1), player: hash }),
  z.object({ type: z.literal('hold'), seat, level: z.string() }),
  z.object({ type: z.literal('leave'), seat }),
  z.object({ type: z.literal('ready'), seat, ready: z.boolean() }),
  z.object({ type: z.literal('options'), options: fields }),
  z.object({ type: z.literal('start'), id: z.string().regex(/^[\w-]+$/) }),
  z.object({ type: z.literal('move'), seat, move: fields }),
  z.object({ type: z.literal('expire') }),
  z.object({ type: z.literal('stop') }),
  z.object({ type: z.literal('pause'), away: z.array(seat).readonly() }),
  z.object({ type: z.literal('forfeit'), seat }),
  z.object({ type: z.literal('open'), seat }),
  z.object({ type: z.literal('reclaim'), seat }),
  z.object({ type: z.literal('link'), seat, link: hash }),
  z.object({ type: z.literal('transfer'), seat, player: hash }),
  z.object({ type: z.literal('assist'), seat, assists }),
  z.object({ type: z.literal('rematch'), seat }),
]);

export const EVENT_TYPES: readonly string[] = eventSchema.options.map(({ shape }) => shape.type.value);

export const entrySchema = z.object({ at, event: eventSchema, draws: z.array(z.int().min(0)).optional() });

/** The first line of a journal. */
export type Header = z.infer<typeof headerSchema>;
/** The only way in which a match changes. */
export type MatchEvent = z.infer<typeof eventSchema>;
/** An event, with the time and the chance draws that make its replay exact. */
export type Entry = z.infer<typeof entrySchema>;
