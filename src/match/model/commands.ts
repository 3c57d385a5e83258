import type { Fields, Game, Seat } from '../../core/game.ts';
import { accept, type Result, refuse } from '../../core/result.ts';
import { CHOICES, type Choice } from '../manners/manner.ts';
import { startsWhenReady } from './lobby.ts';
import type { Match } from './match.ts';
import { parseChat, parseNickname, type TextRefusal } from './text.ts';

export const REACTIONS = ['bravo', 'laugh', 'wow', 'ouch', 'think', 'hurry'] as const;
export type Reaction = (typeof REACTIONS)[number];

export type Remark = { readonly text: string } | { readonly reaction: Reaction };

/** What a seated player can ask of a match over the socket. */
export type Command =
  | { readonly type: 'move'; readonly move: Fields; readonly prompt: string }
  | { readonly type: 'free'; readonly seat: Seat }
  | { readonly type: 'vote'; readonly seat: Seat; readonly choice: Choice }
  | { readonly type: 'bot'; readonly level: string; readonly seat?: Seat | undefined }
  | { readonly type: 'companion'; readonly name: string }
  | { readonly type: 'ready'; readonly ready: boolean }
  | { readonly type: 'options'; readonly options: Fields }
  | { readonly type: 'hint' }
  | { readonly type: 'rematch' }
  | { readonly type: 'assist'; readonly assists: readonly string[] }
  | { readonly type: 'say'; readonly remark: Remark; readonly after?: number | undefined };

export function parseCommand(
  frame: Fields,
  { game, playthrough }: Pick<Match, 'game' | 'playthrough'>,
): Result<Command, TextRefusal | 'malformed' | 'bad-level'> {
  if (startsWhenReady(game) && ((frame.event === 'ready' && !playthrough) || frame.event === 'not_ready')) {
    return accept({ type: 'ready', ready: frame.event === 'ready' });
  }
  switch (frame.event) {
    case 'free_seat': {
      const seat = parseSeat(frame.seat, game);
      return seat ? accept({ type: 'free', seat }) : refuse('malformed');
    }
    case 'vote': {
      const seat = parseSeat(frame.seat, game);
      const choice = CHOICES.find((each) => each === frame.choice);
      return seat && choice ? accept({ type: 'vote', seat, choice }) : refuse('malformed');
    }
    case 'add_bot': {
      const level = parseLevel(frame.level, game);
      if (!level) return refuse('bad-level');
      const seat = parseSeat(frame.seat, game);
      return seat || frame.seat === undefined ? accept({ type: 'bot', level, seat }) : refuse('malformed');
    }
    case 'add_player': {
      const name = typeof frame.nickname === 'string' ? parseNickname(frame.nickname) : refuse('malformed');
      return name.ok ? accept({ type: 'companion', name: name.value }) : name;
    }
    case 'set_options': {
      const sent = game.adjustable?.filter((name) => name in frame) ?? [];
      if (sent.length === 0) return refuse('malformed');
      return accept({ type: 'options', options: Object.fromEntries(sent.map((name) => [name, frame[name]])) });
    }
    case 'hint':
      return accept({ type: 'hint' });
    case 'rematch':
      return accept({ type: 'rematch' });
    case 'assist':
      return accept({
        type: 'assist',
        assists: (game.assists ?? []).filter((name) => [true, 'on'].includes(frame[name] as string)),
      });
    case 'chat': {
      const text = typeof frame.text === 'string' ? parseChat(frame.text) : refuse('malformed');
      return text.ok ? accept({ type: 'say', remark: { text: text.value }, after: parseCount(frame.after) }) : text;
    }
    case 'react': {
      const reaction = REACTIONS.find((each) => each === frame.reaction);
      return reaction ? accept({ type: 'say', remark: { reaction } }) : refuse('malformed');
    }
    default: {
      const move = game.parseMove(frame) as Fields | undefined;
      const prompt = typeof frame.prompt === 'string' ? frame.prompt : '';
      return move ? accept({ type: 'move', move, prompt }) : refuse('malformed');
    }
  }
}

function parseCount(input: unknown): number | undefined {
  const count = typeof input === 'string' || typeof input === 'number' ? Number(input) : undefined;
  return Number.isInteger(count) ? count : undefined;
}

function parseSeat(input: unknown, game: Game): Seat | undefined {
  const seat = parseCount(input) ?? 0;
  return seat >= 1 && seat <= game.seats.max ? seat : undefined;
}

export function parseLevel(input: unknown, game: Game): string | undefined {
  return game.bots?.levels.find((level) => level === input);
}
