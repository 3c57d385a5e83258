import { PHASES } from '../../rules/duel/state.ts';
import { RULE_NUMBERS } from '../rules-page.ts';
import { ASKING_REGION, AUTO_PASS_REGION, BUTTONS_REGION, CONCEDE_REGION } from './controls.ts';
import { FACE_REGIONS } from './faces.ts';
import { FIELD_REGIONS, MARKS } from './field.ts';
import { GUIDE_REGION } from './guide.ts';
import { HAND_REGION } from './hand.ts';
import { LATEST_REGION, LOG_REGIONS } from './log.ts';
import { recordOf } from './record.ts';
import { type DuelRegion, region } from './scene.ts';
import { PILE_REGIONS, SIDE_REGIONS } from './sides.ts';
import { WAITING_REGION } from './waiting.ts';

const CLOSING_LINES = 4;

/** Any region that names or shows a card is personal, so that each viewer can be given their own name and art for it. */
export const DUEL_REGIONS: readonly DuelRegion[] = [
  region({
    id: 'billing',
    slot: 'banner',
    template: 'crystecks/table/billing',
    select: ({ view }) => (view ? undefined : {}),
  }),
  region({
    id: 'round',
    slot: 'banner',
    template: 'crystecks/table/turn',
    personal: true,
    select: ({ view, me, room: { names, playthroughId } }) => {
      if (!view) return undefined;
      const { turn, active, phase, sides } = view.table;
      const health = sides.map((side) => Math.max(0, side.health));
      return { turn, active, phase, phases: PHASES, health, me, name: names[active - 1], duel: playthroughId };
    },
  }),
  region({ id: 'fixtures', slot: 'notices', template: 'crystecks/table/fixtures', steady: true, select: () => ({}) }),
  ...FACE_REGIONS,
  ...SIDE_REGIONS,
  ...FIELD_REGIONS,
  WAITING_REGION,
  ASKING_REGION,
  GUIDE_REGION,
  HAND_REGION,
  BUTTONS_REGION,
  LATEST_REGION,
  ...LOG_REGIONS,
  ...PILE_REGIONS,
  CONCEDE_REGION,
  AUTO_PASS_REGION,
  region({
    id: 'review',
    slot: 'finale',
    template: 'crystecks/table/ending',
    personal: true,
    select: ({ view, me, room: { names, playthroughId } }) =>
      view?.table.ending && { table: view.table, names, paidDuel: me && playthroughId },
    present: ({ table, names, paidDuel }, t) => ({ ...recordOf(table, names, CLOSING_LINES, t), paidDuel }),
  }),
  region({
    id: 'brief',
    slot: 'help',
    template: 'crystecks/table/panels/help',
    steady: true,
    select: () => ({ marks: MARKS, numbers: RULE_NUMBERS }),
  }),
];
