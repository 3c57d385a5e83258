import type { Fields } from '../../core/game.ts';
import type { Key, Translate } from '../../i18n/translate.ts';

/** An option with several values, written as a form sends them. */
export interface Selection {
  readonly name: string;
  readonly values: readonly string[];
  /** Its chip names the option as well as the value, as in "Map: Fort". */
  readonly isNamed?: boolean;
}

/** What a game lets a table's creator choose. */
export interface Offer {
  readonly ticks?: readonly string[];
  /** What a tick sends, where that is not `on`. */
  readonly tickValues?: Readonly<Record<string, string>>;
  readonly selections?: readonly Selection[];
  /** The tick that Play now offers to someone who has never finished this game. */
  readonly starter?: string;
}

export interface Worded {
  readonly label: string;
  readonly help: string;
}

export interface OptionFields {
  readonly ticks: readonly (Worded & { readonly name: string; readonly value: string; readonly ticked: boolean })[];
  readonly selections: readonly {
    readonly name: string;
    readonly label: string;
    readonly isNamed: boolean | undefined;
    readonly values: readonly (Worded & { readonly value: string; readonly chosen: boolean })[];
  }[];
}

/** A game's options as a form shows them. A value that only a script could have chosen is shown too. */
export function optionFields(
  game: string,
  { ticks = [], tickValues = {}, selections = [] }: Offer,
  chosen: Fields,
  t: Translate,
): OptionFields {
  const text = (key: string): string => (t.has(key) ? t(key) : '');
  return {
    ticks: ticks.map((name) => ({
      name,
      value: tickValues[name] ?? 'on',
      ticked: Boolean(chosen[name]),
      label: text(`${game}.option.${name}.name`),
      help: text(`${game}.option.${name}.help`),
    })),
    selections: selections.map(({ name, values, isNamed }) => ({
      name,
      isNamed,
      label: text(`${game}.option.${name}.name`),
      values: [...new Set([...values, `${chosen[name] ?? values[0]}`])].map((value) => ({
        value,
        chosen: value === `${chosen[name]}`,
        label: text(`${game}.option.${name}.${value}`) || t(`${game}.option.${name}.count` as Key, { count: value }),
        help: text(`${game}.option.${name}.${value}-help`),
      })),
    })),
  };
}

/** What a table has chosen, its clock included, for those who are invited to it. */
export function chosenOptions({ ticks, selections }: OptionFields, seconds: number, t: Translate): Worded[] {
  return [
    ...selections.flatMap(({ label, values, isNamed }) =>
      values
        .filter(({ chosen }) => chosen)
        .map((value) => (isNamed ? { ...value, label: `${label}: ${value.label}` } : value)),
    ),
    ...ticks.filter(({ ticked }) => ticked),
    ...(seconds > 0 ? [{ label: t('clock.chosen', { seconds }), help: t('clock.help') }] : []),
  ];
}

/** The game has house rules, and this table uses none. */
export function isStandard({ ticks }: OptionFields): boolean {
  return ticks.length > 0 && !ticks.some(({ ticked }) => ticked);
}
