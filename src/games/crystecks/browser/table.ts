import { openTable } from '../../../browser/table/table.ts';
import './sprite.ts';
import { drawArrows } from './table/arrows.ts';
import { fillFaces } from './table/faces.ts';
import { followGuide } from './table/guide.ts';
import { enableKeyboard } from './table/keyboard.ts';
import { followLog } from './table/log.ts';
import { actOut } from './table/motion.ts';
import { sendMoves } from './table/moves.ts';
import { offerReading } from './table/reading.ts';

// One frame can hold a whole combat, so the sounds follow the log, in step with the motion.
openTable(() => () => undefined);
fillFaces();
sendMoves();
offerReading();
enableKeyboard();
followGuide();
drawArrows();
followLog(actOut);
