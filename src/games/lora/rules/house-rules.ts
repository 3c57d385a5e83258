import { isBlank, parseTick, parseWhole } from '../../../core/fields.ts';
import type { Fields } from '../../../core/game.ts';
import { accept, type Result, refuse } from '../../../core/result.ts';
import { ALL_CONTRACTS, CONTRACTS, type Contract, parseContract, USUAL_POINTS } from './contracts.ts';

export const HOUSE_RULES = [
  'early-end',
  'leader-chooses',
  'passing-costs',
  'sixth-trick',
  'double-king',
  'short-game',
] as const;

export const DEALERS = [4, 2, 1] as const;
export const MOST_POINTS = 100;

export type HouseRule = (typeof HOUSE_RULES)[number];
export type Dealers = (typeof DEALERS)[number];
export type PointsOption = `points-${Contract}`;

/** Each is present only where it differs from the standard game. */
export interface FamilyRules extends Readonly<Partial<Record<PointsOption, number>>> {
  /** Ids in order, joined by commas. */
  readonly contracts?: string;
  readonly dealers?: Dealers;
}

export type HouseRules = Readonly<Record<HouseRule, boolean>> & FamilyRules & { readonly manner?: 'leisure' };

export type RulesRefusal =
  | 'unknown-preset'
  | 'no-contracts'
  | 'unknown-contract'
  | 'repeated-contract'
  | 'bad-place'
  | 'bad-points'
  | 'bad-dealers'
  | 'two-lengths';

/** A preset stands for a list of contracts and all their points. It is never stored. */
export const PRESETS = {
  standard: {},
  'jack-and-last': { contracts: 'minimum,maximum,queens,hearts,jack-and-last,king-and-last,lora' },
  'hearts-first': { contracts: 'hearts,queens,maximum,minimum,jack-and-last,king-and-last,lora', 'points-queens': 1 },
  'all-eight': { contracts: ALL_CONTRACTS.join() },
  'tricks-only': { contracts: CONTRACTS.filter((contract) => contract !== 'lora').join() },
} as const satisfies Record<string, FamilyRules>;

export type Preset = keyof typeof PRESETS;

export const FAMILY_OPTIONS = ['preset', 'contracts', ...ALL_CONTRACTS.map(pointsOption), 'dealers'];

export function pointsOption(contract: Contract): PointsOption {
  return `points-${contract}`;
}

/** The contracts that this table plays, in order. */
export function contractsOf({ contracts }: FamilyRules): readonly Contract[] {
  return contracts ? contracts.split(',').flatMap((id) => parseContract(id) ?? []) : CONTRACTS;
}

/** What one trick, card or half of the contract is worth, or going out in Lora. It has no sign. */
export function pointsFor(contract: Contract, rules: FamilyRules): number {
  return rules[pointsOption(contract)] ?? USUAL_POINTS[contract];
}

/** How many times the list of contracts is played. */
export function dealersOf(rules: Partial<HouseRules>): Dealers {
  return rules['short-game'] ? 1 : (rules.dealers ?? 4);
}

export function parseHouseRules(input: Fields): HouseRules | undefined {
  const rules = readHouseRules(input);
  return rules.ok ? rules.value : undefined;
}

export function readHouseRules(input: Fields): Result<HouseRules, RulesRefusal | 'bad-options'> {
  const ticks = HOUSE_RULES.map((rule) => [rule, parseTick(input[rule])]);
  if (ticks.some(([, tick]) => tick === undefined)) return refuse('bad-options');
  const scoring = isBlank(input.preset) ? readScoring(input) : readPreset(input.preset);
  if (!scoring.ok) return scoring;
  const length = readLength(input);
  if (!length.ok) return length;
  const manner = input.manner === 'leisure' ? { manner: 'leisure' } : {};
  return accept({ ...Object.fromEntries(ticks), ...manner, ...scoring.value, ...length.value });
}

/** The names in a list, whether it came as one text or as a form's repeated field. */
export function listedIn(input: unknown): unknown[] {
  return [input]
    .flat()
    .flatMap((part) => (typeof part === 'string' ? part.split(/[,;\n]/).map(idOf) : [part]))
    .filter((id) => id !== '');
}

export function parsePoints(input: unknown): number | undefined {
  const points = parseWhole(input);
  return points !== undefined && points >= 1 && points <= MOST_POINTS ? points : undefined;
}

/** "Jack of Clubs" is `jack-of-clubs`. */
function idOf(typed: string): string {
  return typed.trim().toLowerCase().replaceAll(/\s+/g, '-');
}

function readPreset(input: unknown): Result<FamilyRules, RulesRefusal> {
  const found = Object.entries(PRESETS).find(([id]) => typeof input === 'string' && id === idOf(input));
  return found ? accept(found[1]) : refuse('unknown-preset');
}

function readScoring(input: Fields): Result<FamilyRules, RulesRefusal> {
  const contracts = readContracts(input);
  if (!contracts.ok) return contracts;
  const list = contracts.value.join();
  const rules: Record<string, unknown> = list === CONTRACTS.join() ? {} : { contracts: list };
  for (const contract of ALL_CONTRACTS) {
    const typed = input[pointsOption(contract)];
    const points = isBlank(typed) ? USUAL_POINTS[contract] : parsePoints(typed);
    if (points === undefined) return refuse('bad-points');
    if (points !== USUAL_POINTS[contract]) rules[pointsOption(contract)] = points;
  }
  return accept(rules);
}

function readContracts(input: Fields): Result<readonly Contract[], RulesRefusal> {
  if (input.contracts === undefined) return accept(CONTRACTS);
  const listed = listedIn(input.contracts);
  const contracts = listed.flatMap((id) => parseContract(id) ?? []);
  if (listed.length === 0) return refuse('no-contracts');
  if (contracts.length < listed.length) return refuse('unknown-contract');
  if (new Set(contracts).size < contracts.length) return refuse('repeated-contract');
  return inTypedOrder(contracts, input);
}

/** A form without scripts cannot move its rows, so it numbers them. The others fill the places that are left. */
function inTypedOrder(contracts: readonly Contract[], input: Fields): Result<readonly Contract[], RulesRefusal> {
  const isNumbered = (contract: Contract): boolean => !isBlank(input[`place-${contract}`]);
  const placeOf = (contract: Contract): number => parseWhole(input[`place-${contract}`]) ?? 0;
  const numbered = contracts.filter(isNumbered).sort((a, b) => placeOf(a) - placeOf(b));
  const places = numbered.map(placeOf);
  if (places.some((place, index) => place < 1 || place > ALL_CONTRACTS.length || place === places[index - 1]))
    return refuse('bad-place');
  const ordered = contracts.filter((contract) => !isNumbered(contract));
  for (const contract of numbered) ordered.splice(placeOf(contract) - 1, 0, contract);
  return accept(ordered);
}

function readLength(input: Fields): Result<FamilyRules, RulesRefusal> {
  if (isBlank(input.dealers)) return accept({});
  const dealers = DEALERS.find((each) => each === parseWhole(input.dealers));
  if (!dealers) return refuse('bad-dealers');
  if (parseTick(input['short-game'])) return dealers === 2 ? refuse('two-lengths') : accept({});
  return accept(dealers === 4 ? {} : { dealers });
}
