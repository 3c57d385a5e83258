import type { Extension, ExtensionNeeds } from '../../web/extension.ts';
import { addLearningRoutes } from './learning/routes.ts';
import { welcome } from './learning/welcome.ts';

export function loraExtension(needs: ExtensionNeeds): Extension {
  return {
    addRoutes: (app, tables) => addLearningRoutes(app, tables, needs),
    welcome: (reply, place, games) => welcome(needs.config, reply, place, games),
  };
}
