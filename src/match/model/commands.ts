import { parseTick } from '../../core/fields.ts';
import type { Fields, Game, Seat } from '../../core/game.ts';
import { accept, type Result, refuse } from '../../core/result.ts';
import { REACTIONS, type Remark } from './chat.ts';
import { asksReady } from './lobby.ts';
import type { Match } from './match.ts';
import { CHOICES, type Choice, MOTIONS, type Motion } from './proposals.ts';
import { parseChat, parseNickname, type TextRefusal } from './text.ts';

/** What a seated player can ask of a match over the socket. */
export type Command =
  | { readonly type: 'move'; readonly move: Fields; readonly prompt: string }
  | { readonly type: 'free'; readonly seat: Seat; readonly remove?: boolean | undefined }
  | { readonly type: 'vote'; readonly seat: Seat; readonly choice: Choice }
  | { readonly type: 'motion'; readonly motion: Motion }
  | { readonly type: 'confirm'; readonly seat: Seat }
  | { readonly type: 'object'; readonly motion?: Motion | 'claim' | undefined; readonly seat?: Seat | undefined }
  | { readonly type: 'stop-countdown' }
  | { readonly type: 'nudge'; readonly seat: Seat }
  | { readonly type: 'here' }
  | { readonly type: 'bot'; readonly level: string; readonly seat?: Seat | undefined }
  | { readonly type: 'companion'; readonly name: string }
  | { readonly type: 'ready'; readonly ready: boolean; readonly players?: number | undefined }
  | { readonly type: 'options'; readonly options: Fields }
  | { readonly type: 'hint' }
  | { readonly type: 'rematch'; readonly everyone?: true | undefined }
  | { readonly type: 'assist'; readonly assists: readonly string[] }
  | { readonly type: 'say'; readonly remark: Remark; readonly after?: number | undefined };

export function parseCommand(
  frame: Fields,
  match: Pick<Match, 'game' | 'playthrough' | 'reopened'>,
): Result<Command, TextRefusal | 'malformed' | 'bad-level'> {
  const { game, playthrough } = match;
  if (asksReady(match) && ((frame.event === 'ready' && !playthrough) || frame.event === 'not_ready')) {
    const ready = frame.event === 'ready';
    const players = parseSeat(frame.players, game);
    if (!players && frame.players !== undefined) return refuse('malformed');
    return accept({ type: 'ready', ready, players: ready ? players : undefined });
  }
  switch (frame.event) {
    case 'free_seat':
    case 'nudge': {
      const seat = parseSeat(frame.seat, game);
      if (!seat) return refuse('malformed');
      return accept(
        frame.event === 'nudge' ? { type: 'nudge', seat } : { type: 'free', seat, remove: parseTick(frame.remove) },
      );
    }
    case 'motion':
    case 'object':
      return parseMotion(frame, game);
    case 'stop_countdown':
      return accept({ type: 'stop-countdown' });
    case 'here':
      return accept({ type: 'here' });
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
      const sent = [...(game.adjustable ?? []), 'clock'].filter((name) => name in frame);
      if (sent.length === 0) return refuse('malformed');
      return accept({ type: 'options', options: Object.fromEntries(sent.map((name) => [name, frame[name]])) });
    }
    case 'hint':
      return accept({ type: 'hint' });
    case 'rematch':
      if (parseTick(frame.lobby)) return accept({ type: 'motion', motion: 'lobby' });
      return accept({ type: 'rematch', everyone: parseTick(frame.everyone) || undefined });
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

function parseMotion(frame: Fields, game: Game): Result<Command, 'malformed'> {
  const motion = [...MOTIONS, 'claim' as const].find((each) => each === frame.motion);
  const seat = parseSeat(frame.seat, game);
  if (frame.event === 'object') {
    const isClear = (motion || frame.motion === undefined) && (seat || frame.seat === undefined);
    return isClear ? accept({ type: 'object', motion, seat }) : refuse('malformed');
  }
  if (motion === 'claim') return seat ? accept({ type: 'confirm', seat }) : refuse('malformed');
  return motion ? accept({ type: 'motion', motion }) : refuse('malformed');
}

function parseCount(input: unknown): number | undefined {
  const count = typeof input === 'string' || typeof input === 'number' ? Number(input) : undefined;
  return Number.isInteger(count) ? count : undefined;
}

export function parseSeat(input: unknown, game: Game): Seat | undefined {
  const seat = parseCount(input) ?? 0;
  return seat >= 1 && seat <= game.seats.max ? seat : undefined;
}

export function parseLevel(input: unknown, game: Game): string | undefined {
  return game.bots?.levels.find((level) => level === input);
}
