import type { Fields, Game, GameRefusal } from './game.ts';
import { accept, type Result, refuse } from './result.ts';

const TICKED: readonly unknown[] = [true, 'on', 'true', '1'];
const UNTICKED: readonly unknown[] = [undefined, false, '', 'off', 'false', '0'];

/** Undefined for a value that is neither on nor off. */
export function parseTick(input: unknown): boolean | undefined {
  return TICKED.includes(input) || (UNTICKED.includes(input) ? false : undefined);
}

export function isBlank(input: unknown): boolean {
  return input === undefined || (typeof input === 'string' && input.trim() === '');
}

export function parseWhole(input: unknown): number | undefined {
  const number = typeof input === 'string' && /^\s*-?\d+\s*$/.test(input) ? Number(input) : input;
  return typeof number === 'number' && Number.isSafeInteger(number) ? number : undefined;
}

/** A game's options, or the cause of their refusal as closely as the game can name it. */
export function readOptions(game: Game, input: Fields): Result<Fields, 'bad-options' | GameRefusal> {
  const options = game.parseOptions(input);
  if (options !== undefined) return accept(options as Fields);
  const read = game.readOptions?.(input);
  return refuse(read?.ok === false ? (read.refusal as GameRefusal) : 'bad-options');
}
