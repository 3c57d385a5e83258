import type { Translate } from '../../../i18n/translate.ts';
import type { SendButton } from '../../../web/render/buttons.ts';
import { ballotQuestion } from '../../../web/table/questions.ts';
import type { Call } from './call.ts';

const PRIMARY = 'button primary';

/** Those of a call's buttons that send a frame of their own, the big one first. */
export function sendersOf({ button, ballot }: Call, t: Translate): SendButton[] {
  if (button === 'go-on')
    return [
      { id: 'go-on', look: PRIMARY, label: t('hover-duel.resume'), frame: { event: 'motion', motion: 'resume' } },
    ];
  if (button === 'not-yet')
    return [{ id: 'withdraw-resume', label: t('hover-duel.not-yet'), frame: { event: 'object', motion: 'resume' } }];
  if (!ballot) return [];
  const { buttons } = ballotQuestion(ballot.on, ballot.seat, ballot.me, t);
  return buttons.toReversed().map((each) => (each.value === 'wait' ? each : { ...each, look: PRIMARY }));
}
