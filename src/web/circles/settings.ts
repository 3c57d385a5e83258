import type { FastifyReply } from 'fastify';
import { readOptions } from '../../core/fields.ts';
import { accept } from '../../core/result.ts';
import { currentMember } from '../../players/circles/circle.ts';
import { acceptable } from '../home/game-forms.ts';
import { textOf } from '../http/visitor.ts';
import { optionFields } from '../render/options.ts';
import { parseCircleName } from './founding.ts';
import { type CircleRouter, change, pathOf, type Refused, send, type Visit } from './visit.ts';

/** A circle's name, rules and link, and its former members. */
export function addSettingsRoutes(route: CircleRouter): void {
  route.members('GET', '/settings', (visit) => sendSettings(visit));

  route.members('POST', '/settings', async (visit) => {
    const { typed } = visit;
    const [name, rules] = [parseCircleName(typed.name), readOptions(visit.site.frontDoor.game, typed)];
    const saved = await change(visit, (circle) => {
      if (!name.ok) return name;
      return rules.ok ? accept({ ...circle, name: name.value, rules: rules.value }) : rules;
    });
    return saved.ok ? visit.reply.redirect(visit.path, 303) : sendSettings(visit, { typed, refusal: saved.refusal });
  });

  route.members('POST', '/renew', async (visit) => {
    const renewed = await visit.site.services.circles.renew(visit.circle, visit.params.link as string);
    if (!renewed.ok) return sendSettings(visit, { refusal: renewed.refusal });
    return visit.reply.redirect(`${pathOf(renewed.value)}#invite`, 303);
  });
}

function sendSettings(visit: Visit, refused?: Refused): FastifyReply {
  const { site, circle, t } = visit;
  const { game, presenter } = site.frontDoor;
  const data = {
    name: refused?.typed ? textOf(refused.typed.name) : circle.name,
    options: optionFields(game.id, presenter, acceptable(site.frontDoor, refused?.typed ?? circle.rules), t),
    former: circle.members
      .filter(({ removed, mergedInto }) => removed || mergedInto)
      .map(({ id, name }) => ({ id, name, into: currentMember(circle, id)?.name })),
  };
  return send(visit, 'settings', data, refused?.refusal);
}
