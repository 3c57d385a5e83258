import type { CodeRefusal } from '../match/codes.ts';
import type { ServerRefusal } from '../match/game-server.ts';
import type { MatchRefusal } from '../match/match.ts';
import type { LookupRefusal } from '../match/registry.ts';
import type { TextRefusal } from '../match/text.ts';

type Refusal = CodeRefusal | TextRefusal | MatchRefusal | ServerRefusal | LookupRefusal;

export const refusalsEn = {
  'refusal.code-missing': 'Type the table’s code, or paste the invite link.',
  'refusal.code-cyrillic': 'Codes use Latin letters. Switch your keyboard and type it again.',
  'refusal.code-look-alike': 'Codes never hold 0, O, 1, I or L. Check that character again.',
  'refusal.code-malformed': 'A code is 6 letters and digits. Check it, or paste the invite link.',
  'refusal.unknown-code': 'No match has that code. Check it with your friends: it may have expired.',
  'refusal.nickname-missing': 'Type a nickname, so that the others know who you are.',
  'refusal.nickname-too-long': 'That nickname is too long: 20 characters is the most.',
  'refusal.nickname-taken': 'That nickname is already taken at this table. Pick another.',
  'refusal.table-full': 'This table is full. You can still watch.',
  'refusal.unknown-game': 'This server has no such game.',
  'refusal.bad-options': 'One of the house rules has a value other than on or off.',

  'refusal.already-seated': 'This browser already holds a seat at this table.',
  'refusal.not-seated': 'You have no seat at this table.',
  'refusal.seat-empty': 'That seat is empty.',
  'refusal.still-here': 'That player is here, so the seat cannot be freed.',
  'refusal.not-started': 'The game has not started yet.',
  'refusal.already-started': 'The game has already started.',
  'refusal.game-over': 'The game is over.',
  'refusal.not-over': 'The game is not over yet.',
  'refusal.already-voted': 'You have already asked for a rematch.',
  'refusal.no-vote': 'There is no such vote at the moment.',
  'refusal.link-expired':
    'This private link has been used or renewed. Make a new one on the device that holds the seat.',
  'refusal.stale': 'The table has moved on since that click, so nothing was played.',
  'refusal.malformed': 'The server could not understand that message, so nothing changed.',
  'refusal.chat-missing': 'Type a message first.',
  'refusal.chat-too-long': 'That message is too long: 200 characters is the most.',

  'refusal.not-saved':
    'The server could not save that, so it did not happen and nothing is lost. Its disk may be full: tell the host, then try again.',
  'refusal.not-loaded': 'The server could not read this match just now. Try again in a moment.',
  'refusal.damaged':
    'The saved record of this match is damaged, so it cannot go on. The file has been set aside for the host.',
  'refusal.newer-format': 'This match was saved by a newer version of the server. Ask the host to upgrade.',
  'refusal.server-full': 'The server is holding as many matches as it may. Try again in a few minutes.',
  'refusal.crashed': 'Something went wrong on the server. Your match is as it was.',

  'refusal.too-many-requests': 'Too many requests came from your address. Wait a moment and try again.',
  'refusal.too-many-matches': 'Too many matches were created from your address. Wait a minute and try again.',
  'refusal.too-many-guesses': 'Too many wrong codes were tried from your address. Wait a minute and try again.',
  'refusal.too-many-sockets': 'Too many tables are open from your address. Close some tabs.',
  'refusal.too-many-tabs': 'Your seat is open in too many tabs, so this one was disconnected.',
  'refusal.too-many-spectators': 'This table has as many spectators as it can take.',
  'refusal.too-fast': 'Too many messages came too fast, so the connection was closed.',
  'refusal.too-chatty': 'You are chatting too fast. Wait a few seconds.',
  'refusal.too-large': 'That form is too large: 8 kB is the most.',
  'refusal.foreign-origin': 'That request came from another site, so it was refused.',
  'refusal.bad-request': 'The server could not understand that request.',
  'refusal.no-page': 'There is no such page.',
  'refusal.no-replay': 'There is no such replay. A deal can be replayed only once it is over.',

  'refusal.bad-level': 'A bot’s level is easy, medium or expert.',
  'refusal.no-hints': 'Hints are given only when all the other players are bots.',
  'refusal.nothing-to-hint': 'Ask for a hint when it is your turn.',
  'refusal.no-review': 'The review is made once the game is over.',
} satisfies Record<string, string> & Record<`refusal.${Refusal}`, string>;
