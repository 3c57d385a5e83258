import type { Translate } from '../../../i18n/translate.ts';
import type { Scene } from '../../../match/actor/scene.ts';
import type { SendButton } from '../../../web/render/buttons.ts';
import { qrCodeOf } from '../../../web/render/qr.ts';
import { type Region, regionsOf } from '../../../web/render/screen.ts';
import { inviteLink } from '../../../web/table/lobby-regions.ts';
import { contractsOf, type HouseRules } from '../rules/house-rules.ts';
import { MOST_PASSES, questionsFor } from '../rules/pad/entry.ts';
import { contractsFor, MOST_CORRECTIONS, type PadState } from '../rules/pad/state.ts';
import { seatAfter } from '../rules/seats.ts';
import { ILLUSTRATIONS, rulesInForce } from '../web/rules-page.ts';
import { presentReview, presentScore } from '../web/sheet.ts';
import { contractWords, shortName } from '../web/words.ts';
import { type PadProps, presentSheet } from './sheet.ts';

type PadScene = Scene<PadState, HouseRules>;

const region = regionsOf<PadScene>();

export const PAD_REGIONS: readonly Region<PadScene>[] = [
  region({ id: 'billing', slot: 'banner', template: 'lora-pad/felt/billing', select: () => ({}) }),
  region({
    id: 'pad-sheet',
    slot: 'felt',
    template: 'lora-pad/felt/sheet',
    personal: true,
    select: running,
    present: presentSheet,
  }),
  region({
    id: 'pad-now',
    slot: 'felt',
    template: 'lora-pad/felt/now',
    personal: true,
    select: (scene) => {
      const props = running(scene);
      return props && { ...props, prompt: scene.prompt ?? '', playthroughId: scene.room.playthroughId };
    },
    present: (props, t) => ({ ...props, ...presentNow(props, t) }),
  }),
  region({
    id: 'pad-latest',
    slot: 'felt',
    template: 'lora-pad/felt/latest',
    select: ({ view, room: { names, options: rules } }) => {
      const number = view && !view.finished ? view.entries.length : 0;
      const { contract, score } = view?.sheet[number - 1] ?? {};
      return contract && score && { number, contract, score, rules, names };
    },
    present: ({ number, contract, score, rules, names }, t) => ({
      number,
      contract: contractWords(contract, rules, t).name,
      ...presentScore(score, names, t),
    }),
  }),
  // It is the same for every deal, so nothing that is sent while the keeper fills it in touches it.
  region({
    id: 'pad-entry',
    slot: 'felt',
    template: 'lora-pad/felt/entry',
    personal: true,
    select: (scene) => (running(scene)?.isKeeper ? { rules: scene.room.options, names: scene.room.names } : undefined),
    present: ({ rules, names }, t) => ({
      names,
      chooses: rules['leader-chooses'],
      mostPasses: MOST_PASSES,
      contracts: contractsOf(rules).map((id) => ({
        id,
        ...contractWords(id, rules, t),
        asked: questionsFor(id, rules),
        shown: ILLUSTRATIONS[id],
      })),
    }),
  }),
  invitation('pad-invite', 'felt'),
  invitation('pad-follow', 'follow'),
  region({
    id: 'review',
    slot: 'finale',
    template: 'lora/review',
    select: ({ view, room: { names } }) =>
      view?.finished ? { sheet: view.sheet, rules: view.rules, names } : undefined,
    present: presentReview,
  }),
  region({
    id: 'pad-help',
    slot: 'help',
    template: 'lora-pad/help',
    select: ({ room }) => room.options,
    present: (rules, t) => ({
      ...rulesInForce(rules, t),
      count: MOST_CORRECTIONS,
      contracts: contractsOf(rules).map((contract) => contractWords(contract, rules, t)),
    }),
  }),
];

function running({ view: pad, room: { names }, me }: PadScene): PadProps | undefined {
  return pad && !pad.finished ? { pad, names, isKeeper: me !== undefined } : undefined;
}

function invitation(id: string, slot: string): Region<PadScene> {
  return region({
    id,
    slot,
    template: 'lora-pad/follow',
    select: ({ room }, { origin }) =>
      slot !== 'felt' || room.phase === 'playing' ? { code: room.code, link: inviteLink(room, origin) } : undefined,
    present: (props) => ({ ...props, qr: qrCodeOf(props.link), isPanel: slot !== 'felt' }),
  });
}

function presentNow({ pad, prompt }: PadProps & { prompt: string }, t: Translate): object {
  const { sheet, rules, entries, corrections, revision } = pad;
  const row = sheet[entries.length];
  const finish: SendButton = {
    id: 'finish',
    look: 'button primary',
    icon: 'flag',
    label: t('lora-pad.finish'),
    sure: t('lora-pad.sure-finish'),
    frame: { event: 'move', do: 'finish', prompt },
  };
  return {
    revision,
    finish,
    correction: corrections.find((each) => each.revision === revision),
    next: row && {
      number: entries.length + 1,
      deals: sheet.length,
      contract: row.contract,
      dealer: row.dealer,
      leader: seatAfter(row.dealer),
      words: row.contract && contractWords(row.contract, rules, t),
      choices: contractsFor(pad, entries.length + 1).map((contract) => shortName(contract, rules, t)),
      shown: row.contract ? ILLUSTRATIONS[row.contract] : [],
    },
  };
}
