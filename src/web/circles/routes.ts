import type { FastifyInstance } from 'fastify';
import type { Site } from '../site.ts';
import { addEveningRoutes } from './evening.ts';
import { addExportRoutes } from './export.ts';
import { addFoundingRoutes } from './founding.ts';
import { addJoiningRoutes } from './joining.ts';
import { addMemberRoutes } from './members.ts';
import { addNextGameRoute } from './next-game.ts';
import { addNotebookRoutes } from './notebook.ts';
import { addCirclePage } from './page.ts';
import { addPodiumRoutes } from './podium.ts';
import { addSettingsRoutes } from './settings.ts';
import { circleRouter } from './visit.ts';

export function addCircleRoutes(app: FastifyInstance, site: Site): void {
  addFoundingRoutes(app, site);
  addPodiumRoutes(app, site);
  const route = circleRouter(app, site);
  addCirclePage(route);
  addJoiningRoutes(route);
  addNextGameRoute(route);
  addEveningRoutes(route);
  addMemberRoutes(route);
  addSettingsRoutes(route);
  addNotebookRoutes(route);
  addExportRoutes(route);
}
