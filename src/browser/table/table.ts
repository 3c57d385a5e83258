import '@oddbird/popover-polyfill';
import '../page/page.ts';
import { pace, room } from '../dom.ts';
import { drawAttention } from './attention.ts';
import { sendFromButtons } from './buttons.ts';
import { followChat } from './chat.ts';
import { runClocks } from './clocks.ts';
import { keepConnected } from './connection.ts';
import { followLobby } from './lobby.ts';
import { reportLostMoves } from './lost-moves.ts';
import { type Sound, unlockSound } from './sound.ts';
import { followStrip } from './strip.ts';
import { keepScreenOn } from './wake-lock.ts';

/** What every table does. Each time the page changes, `listen` is called before it and its result after, for a sound. */
export function openTable(listen: () => () => Sound | undefined): void {
  room.style.setProperty('--pace', String(pace));
  keepConnected();
  unlockSound();
  drawAttention(listen);
  reportLostMoves();
  sendFromButtons();
  followStrip();
  followLobby();
  followChat();
  runClocks();
  keepScreenOn();
}
