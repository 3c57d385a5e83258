import { type SchemaType, schema, t } from '@colyseus/schema';

export const SeatState = schema(
  {
    held: t.uint8(),
    tricks: t.uint8(),
    penalties: t.string(),
    points: t.int16(),
    total: t.int16(),
    ready: t.boolean(),
    cards: t.string().view(),
    legal: t.string().view(),
  },
  'SeatState',
);
export type SeatState = SchemaType<typeof SeatState>;

export const TableState = schema(
  {
    moves: t.uint16(),
    stage: t.string(),
    deal: t.uint8(),
    dealer: t.uint8(),
    contract: t.string(),
    turn: t.uint8(),
    centre: t.string(),
    leader: t.uint8(),
    lastTrick: t.string(),
    seats: t.array(SeatState),
    scores: t.array('int16'),
  },
  'TableState',
);
export type TableState = SchemaType<typeof TableState>;
