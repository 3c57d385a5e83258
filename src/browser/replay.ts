import { enableCopying } from './copy.ts';
import { first, isTyping, onHtmx, room } from './dom.ts';
import { animateCards } from './motion.ts';
import './preferences.ts';

const BUTTONS: Readonly<Record<string, string>> = {
  Home: '#first',
  ArrowLeft: '#previous',
  ArrowRight: '#next',
  End: '#last',
};
const LOOK_MS = 1200;

document.addEventListener('keydown', (event) => {
  const button = BUTTONS[event.key];
  if (!button || isTyping(event) || event.altKey) return;
  event.preventDefault();
  first(button)?.click();
});
onHtmx('after:swap', () => history.replaceState(null, '', room.dataset.url));
animateCards(LOOK_MS);
enableCopying();
