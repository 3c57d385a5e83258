import { taskRunner } from '../../bots/tasks.ts';
import { lora } from './rules/game.ts';

export default taskRunner(lora);
