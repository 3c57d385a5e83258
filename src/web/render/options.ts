import type { Fields } from '../../core/game.ts';
import type { Key, Translate } from '../../i18n/translate.ts';

/** An option with several values, written as a form sends them. */
export interface Selection {
  readonly name: string;
  readonly values: readonly string[];
  /** Its chip names the option as well as the value, as in "Map: Fort". */
  readonly isNamed?: boolean;
}

/** Options that are neither ticks nor selections. The game shows and words them itself. */
export interface OptionSection {
  readonly names: readonly string[];
  readonly title: Key;
  readonly template: string;
  /** For a tick that settles one of these options, the name of that option. Ticking it leaves the option blank. */
  readonly clears?: Readonly<Record<string, string>>;
  /** `typed` is a table's options, or the fields of a form that was refused. */
  form(typed: Fields, t: Translate): SectionForm;
  /** Nothing for the defaults. */
  word(options: Fields, t: Translate): Worded[];
}

export interface SectionForm {
  /** Something in it differs from the defaults. */
  readonly isSet: boolean;
  readonly isRefused: boolean;
  /** For its template, which is also told whether it `isLive`, in a lobby. */
  readonly data: object;
}

/** What a game lets a table's creator choose. */
export interface Offer {
  readonly ticks?: readonly string[];
  /** What a tick sends, where that is not `on`. */
  readonly tickValues?: Readonly<Record<string, string>>;
  readonly selections?: readonly Selection[];
  readonly section?: OptionSection;
  /** The tick that Play now offers to someone who has never finished this game. */
  readonly starter?: string;
}

export interface Worded {
  readonly label: string;
  readonly help: string;
}

export interface OptionFields {
  readonly ticks: readonly (Worded & {
    readonly name: string;
    readonly value: string;
    readonly ticked: boolean;
    readonly clears: string | undefined;
  })[];
  readonly selections: readonly {
    readonly name: string;
    readonly label: string;
    readonly isNamed: boolean | undefined;
    readonly values: readonly (Worded & { readonly value: string; readonly chosen: boolean })[];
  }[];
  /** Worked out on demand, because a page needs either the form or the words. */
  readonly section:
    | { readonly title: string; readonly template: string; form(): SectionForm; words(): Worded[] }
    | undefined;
}

/** A game's options as a form shows them. A value that only a script could have chosen is shown too. */
export function optionFields(
  game: string,
  { ticks = [], tickValues = {}, selections = [], section }: Offer,
  chosen: Fields,
  t: Translate,
): OptionFields {
  const text = (key: string): string => (t.has(key) ? t(key) : '');
  return {
    ticks: ticks.map((name) => ({
      name,
      value: tickValues[name] ?? 'on',
      ticked: Boolean(chosen[name]),
      clears: section?.clears?.[name],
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
    section: section && {
      title: t(section.title),
      template: section.template,
      form: () => section.form(chosen, t),
      words: () => section.word(chosen, t),
    },
  };
}

/** What a table has chosen, its clock included, for those who are invited to it. */
export function chosenOptions({ ticks, selections, section }: OptionFields, seconds: number, t: Translate): Worded[] {
  return [
    ...selections.flatMap(({ label, values, isNamed }) =>
      values
        .filter(({ chosen }) => chosen)
        .map((value) => (isNamed ? { ...value, label: `${label}: ${value.label}` } : value)),
    ),
    ...(section?.words() ?? []),
    ...ticks.filter(({ ticked }) => ticked),
    ...(seconds > 0 ? [{ label: t('clock.chosen', { seconds }), help: t('clock.help') }] : []),
  ];
}

/** The game has house rules, and this table uses none. */
export function isStandard({ ticks, section }: OptionFields): boolean {
  return ticks.length > 0 && !ticks.some(({ ticked }) => ticked) && !section?.words().length;
}
