import { openTable } from '../../../browser/table/table.ts';
import { enableDragging } from './dragging.ts';
import { followExcuses } from './fumble.ts';
import { offerHints } from './hint.ts';
import { enableKeyboard } from './keyboard.ts';
import { animateCards } from './motion.ts';
import { dropStaleNotices } from './notices.ts';
import { followAnswers } from './plays.ts';
import { readAudible, soundOf } from './sounds.ts';

openTable(() => {
  const before = readAudible();
  return () => soundOf(before, readAudible());
});
// In this order: a card that has landed flies on from its picture, which the answer then removes.
animateCards();
followAnswers();
followExcuses();
dropStaleNotices();
enableDragging();
enableKeyboard();
offerHints();
