import type { Presenter } from '../../../web/presenter.ts';
import type { HouseRules } from '../rules/house-rules.ts';
import { appliesToPad } from '../rules/pad/game.ts';
import { MOST_CORRECTIONS, type PadState } from '../rules/pad/state.ts';
import { familySection } from '../web/family.ts';
import { loraPresenter } from '../web/presenter.ts';
import { rulesInForce } from '../web/rules-page.ts';
import { presentReview, sheetRows } from '../web/sheet.ts';
import { PAD_REGIONS } from './regions.ts';
import { presentSheet } from './sheet.ts';

const { ticks = [], partName, wordProgress } = loraPresenter;

export const padPresenter: Presenter<PadState, HouseRules> = {
  ticks: ticks.filter(appliesToPad),
  section: familySection,
  drawers: [
    { id: 'follow', icon: 'qr', title: 'lora-pad.follow' },
    { id: 'help', icon: 'help', title: 'site.rules' },
  ],
  regions: PAD_REGIONS,
  partName,
  wordProgress,
  rulesPage: () => ({ count: MOST_CORRECTIONS }),
  recordPage: (pad, names, t) => ({
    sheet: presentSheet({ pad, names }, t),
    review: presentReview({ sheet: pad.sheet, rules: pad.rules, names }, t),
    ...rulesInForce(pad.rules, t),
  }),
  sheetRows: ({ sheet, rules }, names, t) => sheetRows({ sheet, rules, names }, t),
};
