import { taskRunner } from '../../bots/tasks.ts';
import { crystecks } from './rules/game.ts';

export default taskRunner(crystecks);
