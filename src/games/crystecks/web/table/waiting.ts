import { faceNumber } from './faces.ts';
import { type DuelRegion, mentionIn, nameOf, pressOn, region } from './scene.ts';

/** The cards that have been cast, with the one that resolves next first. */
export const WAITING_REGION: DuelRegion = region({
  id: 'waiting',
  slot: 'felt',
  template: 'crystecks/table/felt/waiting',
  personal: true,
  select: (scene) => {
    const { view, room } = scene;
    if (!view?.table.waiting.length) return undefined;
    const casts = view.table.waiting.toReversed().map(({ copy, aims }) => ({
      copy,
      targets: [...new Set(aims)].flatMap((id) => mentionIn(view, id) ?? []),
      press: pressOn(copy.id, scene),
    }));
    return { casts, names: room.names };
  },
  present: ({ casts, names }, t) => ({
    casts: casts.map(({ copy, targets, press }) => {
      const aimed = targets.map((target) => nameOf(target, names, t));
      return {
        ...{ id: copy.id, face: faceNumber(copy), seat: copy.owner, name: nameOf(copy, names, t), press },
        aims: targets.map(({ id }) => id),
        state: aimed.length > 0 ? t('crystecks.zone.aimed', { targets: t.lists.format(aimed) }) : '',
      };
    }),
  }),
});
