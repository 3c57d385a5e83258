import type { Translate } from '../../../i18n/translate.ts';
import type { Presenter } from '../../../web/presenter.ts';
import { cardNames } from '../../../web/render/cards.ts';
import type { Contract } from '../rules/contracts.ts';
import { HOUSE_RULES, type HouseRules } from '../rules/house-rules.ts';
import type { LoraReplay } from '../rules/replay.ts';
import { ofSeat, SEATS } from '../rules/seats.ts';
import type { LoraView } from '../rules/view.ts';
import { centreOf, presentCentre } from './centre.ts';
import { adviceOf, reviewPage } from './coaching.ts';
import { familySection } from './family.ts';
import { progress } from './progress.ts';
import { chapterOf, hasJustPassed, LORA_REGIONS } from './regions.ts';
import { rulesInForce, rulesPage } from './rules-page.ts';
import { BLOCKS, blockOf, presentBlock, presentReview, presentScore, sheetRows } from './sheet.ts';
import { contractWords, partName, turnWords } from './words.ts';

export const loraPresenter: Presenter<LoraView, HouseRules, LoraReplay> = {
  ticks: [...HOUSE_RULES, 'manner'],
  tickValues: { manner: 'leisure' },
  section: familySection,
  starter: 'short-game',
  drawers: [
    { id: 'recall', icon: 'recall', title: 'lora.drawer.recall' },
    { id: 'sheet', icon: 'sheet', title: 'lora.drawer.sheet' },
    { id: 'help', icon: 'help', title: 'lora.drawer.help' },
  ],
  regions: LORA_REGIONS,
  chapterOf,
  partName,
  wordProgress: ({ part, parts = part }, t) => t('lora.deal', { number: part, deals: parts }),
  rulesPage,
  recordPage: ({ table: { sheet, rules } }, names, t) => ({
    blocks: BLOCKS.flatMap((number) => blockOf(sheet, number, rules) ?? []).map((block) =>
      presentBlock({ block, rules }, t),
    ),
    review: presentReview({ sheet, rules, names }, t),
    ...rulesInForce(rules, t),
  }),
  replayPage,
  adviceOf,
  reviewPage,
  progress,
  sheetRows: ({ table: { sheet, rules } }, names, t) => sheetRows({ sheet, rules, names }, t),
};

function replayPage(replay: LoraReplay, names: readonly string[], t: Translate): object {
  const { number, deal, rules, turn, lastTrick, hands, score } = replay;
  const last = deal.turns.at(-1);
  return {
    ...replay,
    names,
    cards: cardNames(t),
    words: contractWords(deal.contract as Contract, rules, t),
    said: last ? turnWords(last, names, t) : '',
    centre: presentCentre(centreOf(number, deal, lastTrick, names), t),
    score: turn ? undefined : presentScore(score, names, t),
    places: SEATS.map((seat) => ({
      seat,
      name: names[seat - 1],
      hand: ofSeat(hands, seat),
      pile: ofSeat(deal.piles, seat),
      says: hasJustPassed(deal, seat) && 'pass',
    })),
  };
}
