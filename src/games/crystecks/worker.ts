import { taskRunner } from '../../bots/tasks.ts';
import { answerLab } from './bot/lab/questions.ts';
import { crystecks } from './rules/game.ts';

export default taskRunner(crystecks, answerLab);
