import { openTable } from '../table.ts';
import { enableDragging } from './dragging.ts';
import { followExcuses } from './fumble.ts';
import { offerHints } from './hint.ts';
import { enableKeyboard } from './keyboard.ts';
import { readMoment, soundOf } from './moment.ts';
import { animateCards } from './motion.ts';
import { dropStaleNotices } from './notices.ts';
import { followAnswers } from './plays.ts';

openTable(() => {
  const before = readMoment();
  return () => soundOf(before, readMoment());
});
// In this order: a card that has landed flies on from its picture, which the answer then removes.
animateCards();
followAnswers();
followExcuses();
dropStaleNotices();
enableDragging();
enableKeyboard();
offerHints();
