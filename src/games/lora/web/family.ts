import { isBlank, parseWhole } from '../../../core/fields.ts';
import type { Fields } from '../../../core/game.ts';
import type { Translate } from '../../../i18n/translate.ts';
import { textOf } from '../../../web/http/visitor.ts';
import type { OptionSection, SectionForm, Worded } from '../../../web/render/options.ts';
import { ALL_CONTRACTS, type Contract, parseContract, USUAL_POINTS } from '../rules/contracts.ts';
import {
  contractsOf,
  DEALERS,
  dealersOf,
  FAMILY_OPTIONS,
  type FamilyRules,
  type HouseRules,
  listedIn,
  MOST_POINTS,
  PRESETS,
  type Preset,
  parseHouseRules,
  parsePoints,
  pointsFor,
  pointsOption,
} from '../rules/house-rules.ts';
import { shortName } from './words.ts';

export const PRESET_IDS = Object.keys(PRESETS) as Preset[];

/** The contracts, their order, their points and the game's length, in a form and in words. */
export const familySection: OptionSection = {
  names: FAMILY_OPTIONS,
  title: 'lora.family.name',
  template: 'lora/family-rules',
  clears: { 'short-game': 'dealers' },
  form: familyForm,
  word: (rules, t) => familyWords(rules as HouseRules, t),
};

/** Only what differs from the standard game. */
export function familyWords(rules: HouseRules, t: Translate): Worded[] {
  const contracts = contractsOf(rules);
  const changed = contracts.filter((contract) => rules[pointsOption(contract)]);
  const list = contracts.map((contract) => shortName(contract, rules, t)).join(', ');
  const points = changed.map((contract) => `${shortName(contract, rules, t)} ${pointsFor(contract, rules)}`).join(', ');
  const deals = t('lora.family.deals', { count: contracts.length * dealersOf(rules) });
  return [
    rules.contracts && {
      label: list,
      help: t(`lora.family.${rules['leader-chooses'] ? 'picked' : 'ordered'}`, { deals }),
    },
    points && {
      label: t('lora.family.set-points', { points }),
      help: t('lora.family.set-points-help'),
    },
    rules.dealers && {
      label: deals,
      help: t(rules.dealers === 1 ? 'lora.option.short-game.help' : 'lora.family.twice'),
    },
  ].flatMap((worded) => worded || []);
}

function familyForm(typed: Fields, t: Translate): SectionForm {
  const rules = parseHouseRules(typed);
  // A refused form comes back as it was typed, so that one slip does not cost the rest.
  const shown: Fields = { ...(rules ?? parseHouseRules({ ...typed, dealers: '' }) ?? typed) };
  const listed = shown.contracts === undefined ? contractsOf({}) : listedIn(shown.contracts);
  const played = [...new Set(listed.flatMap((id) => parseContract(id) ?? []))];
  const preset =
    rules && PRESET_IDS.find((id) => JSON.stringify(fieldsOf(PRESETS[id])) === JSON.stringify(fieldsOf(rules)));
  const dealers = parseWhole(typed.dealers);
  return {
    isRefused: !rules,
    isSet: preset !== 'standard' || dealers !== undefined,
    data: {
      mostPoints: MOST_POINTS,
      isOwn: !preset,
      presets: PRESET_IDS.map((id) => ({ id, chosen: id === preset, fills: JSON.stringify(fieldsOf(PRESETS[id])) })),
      rows: rowOrder(played).map((contract) => {
        const points = shown[pointsOption(contract)];
        return {
          contract,
          name: shortName(contract, typed as Partial<HouseRules>, t),
          place: played.indexOf(contract) + 1,
          typedPlace: textOf(shown[`place-${contract}`]),
          usual: USUAL_POINTS[contract],
          points: isBlank(points) ? USUAL_POINTS[contract] : typeof points === 'number' ? points : textOf(points),
          isInvalid: !isBlank(points) && !parsePoints(points),
        };
      }),
      // The usual length is sent as no length, which a short game does not contradict.
      lengths: DEALERS.map((count) => ({
        count,
        value: count === 4 ? '' : count,
        chosen: count === (DEALERS.find((each) => each === dealers) ?? 4),
      })),
    },
  };
}

/** The fields of a form that shows these contracts and points. */
function fieldsOf(rules: FamilyRules): Fields {
  const points = ALL_CONTRACTS.map((contract) => [pointsOption(contract), `${pointsFor(contract, rules)}`]);
  return { contracts: contractsOf(rules), ...Object.fromEntries(points) };
}

/** A contract that is left out stays behind the one that it usually follows, so that unticking it moves nothing. */
function rowOrder(played: readonly Contract[]): Contract[] {
  const rows = [...played];
  for (const [index, contract] of ALL_CONTRACTS.entries())
    if (!rows.includes(contract)) rows.splice(rows.indexOf(ALL_CONTRACTS[index - 1] as Contract) + 1, 0, contract);
  return rows;
}
