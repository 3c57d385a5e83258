import type { Translate } from '../../../../i18n/translate.ts';
import type { PrintedCard } from '../../rules/cards/card.ts';
import { abilitiesOf, type Effect } from '../../rules/cats/codes.ts';
import { type Happening, LOG_LINES, type LogLine, type Mention } from '../../rules/duel/log.ts';
import { crystalName, deedText, effectText } from '../card-text.ts';
import { faceNumber } from './faces.ts';
import { type DuelRegion, type Names, nameOf, region } from './scene.ts';

const LATEST_LINES = 5;
/** The table itself shows these plainly enough. */
const OBVIOUS: readonly LogLine['what'][] = ['turn', 'drew', 'arrived'];

/** As in the chat, each line has a region, and takes the place of the oldest. The page sorts them. */
export const LOG_REGIONS: readonly DuelRegion[] = Array.from({ length: LOG_LINES }, (_, place) =>
  region({
    id: `line-${place}`,
    slot: 'log',
    template: 'crystecks/table/panels/line',
    personal: true,
    select: ({ view, room: { names } }) => {
      const log = view?.table.log ?? [];
      const line = log[(place + LOG_LINES - ((log[0]?.serial ?? 0) % LOG_LINES)) % LOG_LINES];
      return line && { line, names };
    },
    present: ({ line, names }, t) => ({
      line,
      words: wordLine(line, names, t),
      face: 'object' in line && line.what !== 'blocked' ? faceNumber(line.object) : undefined,
    }),
  }),
);

export const LATEST_REGION: DuelRegion = region({
  id: 'latest',
  slot: 'felt',
  template: 'crystecks/table/felt/latest',
  personal: true,
  select: ({ view, room: { names } }) =>
    view && {
      lines: view.table.log.filter(({ what, cause }) => cause || !OBVIOUS.includes(what)).slice(-LATEST_LINES),
      names,
    },
  present: ({ lines, names }, t) => ({ lines: lines.map((line) => wordLine(line, names, t)) }),
});

/** What happened, and in brackets the card that made it happen. */
export function wordLine(happening: Happening, names: Names, t: Translate): string {
  const name = (mention: Mention): string => nameOf(mention, names, t);
  const line = wordHappening(happening, name, t);
  return happening.cause ? t('crystecks.log.because', { line, cause: name(happening.cause) }) : line;
}

function wordHappening(line: Happening, name: (mention: Mention) => string, t: Translate): string {
  const subject = name(line.subject);
  switch (line.what) {
    case 'acted':
      return deedText(...effectAt(line.cause as Mention, line.effect), subject, t);
    case 'triggered':
      return t('crystecks.log.triggered', { subject, effect: effectText(...effectAt(line.subject, line.effect), t) });
    case 'attuned':
      return t('crystecks.log.attuned', { subject, object: name(line.object), crystal: crystalName(line.crystal, t) });
    case 'cast': {
      const values = { subject, object: name(line.object), targets: t.lists.format(line.targets.map(name)) };
      return t(line.targets.length > 0 ? 'crystecks.log.cast-at' : 'crystecks.log.cast', values);
    }
    default:
      return t(`crystecks.log.${line.what}`, {
        subject,
        ...('count' in line && { count: line.count }),
        ...('object' in line && { object: name(line.object) }),
      });
  }
}

function effectAt(mention: Mention, index: number): [Effect, PrintedCard] {
  const card = mention.card as PrintedCard;
  return [abilitiesOf(card).effects[index] as Effect, card];
}
