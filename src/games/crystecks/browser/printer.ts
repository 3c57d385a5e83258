// The script of the Set Printer's pages.
import '../../../browser/page/page.ts';
import './sprite.ts';
import { first } from '../../../browser/dom.ts';
import { openBench } from './printer/bench.ts';
import { LivePage } from './printer/live-page.ts';

const root = first('#live');
if (root?.matches('.bench')) openBench(root);
else if (root) new LivePage(root);
