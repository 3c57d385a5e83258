import type { Translate } from '../../../i18n/translate.ts';
import { MOST_STICKERS } from '../rules/cards/art.ts';
import { NAME_LENGTHS } from '../rules/cards/card.ts';
import { MOST_CODES, MOST_COST } from '../rules/cards/check.ts';
import { setFaultText } from '../web/fault-text.ts';
import { type FileFault, MOST_DEPTH } from './file.ts';

const FAULTS_NAMED = 3;
const LIMITS = {
  ...NAME_LENGTHS,
  depth: MOST_DEPTH,
  stickers: MOST_STICKERS,
  mostCost: MOST_COST,
  mostCodes: MOST_CODES,
};

export function fileFaultText(fault: FileFault, t: Translate): string {
  if (fault.rule === 'set') {
    const named = fault.faults.slice(0, FAULTS_NAMED).map((each) => setFaultText(each, fault.cards, t));
    const count = fault.faults.length - named.length;
    return [...named, ...(count > 0 ? [t('crystecks.file.more', { count })] : [])].join(' ');
  }
  if (fault.rule !== 'field') return t(`crystecks.file.${fault.rule}`, LIMITS);
  const values = { number: fault.card, name: fault.name, fault: t(`crystecks.file.field.${fault.field}`, LIMITS) };
  return t(fault.name ? 'crystecks.fault.card' : 'crystecks.file.unnamed', values);
}
