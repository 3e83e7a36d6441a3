import type { Point } from '../../model/geometry';
import { stretchedTile } from '../draft/object-art';
import type { FoundObject } from '../guess/objects';
import type { ImportJob } from '../job';
import { limitDepth } from '../source/values';
import type { ProjectContext } from './layers';
import type { LdtkEntity, LdtkLayer } from './schema';

export function readEntity(entity: LdtkEntity, layer: LdtkLayer, context: ProjectContext, job: ImportJob): FoundObject {
  const { defs } = context.project;
  const [scale] = context.scale;
  const definition = defs.entities.find(({ uid }) => uid === entity.defUid);
  const { width = definition?.width ?? 0, height = definition?.height ?? 0 } = entity;
  const [across, down] = entity.__pivot ?? [definition?.pivotX ?? 0, definition?.pivotY ?? 0];
  const cornerAt = (x: number, y: number): Point => ({
    x: (x + layer.__pxTotalOffsetX - across * width) * scale,
    y: (y + layer.__pxTotalOffsetY - down * height) * scale,
  });
  const fields = entity.fieldInstances.filter(({ __value }) => __value !== null && __value !== undefined);
  const values = fields.flatMap(({ __value }) => __value).filter(Boolean) as Record<string, unknown>[];
  const points = values.flatMap(({ cx, cy }) =>
    typeof cx === 'number' && typeof cy === 'number'
      ? cornerAt((cx + across) * layer.__gridSize, (cy + down) * layer.__gridSize)
      : [],
  );
  const box = { ...cornerAt(...entity.px), width: width * scale, height: height * scale };
  const { __identifier: type, __tile: rect } = entity;
  const part =
    rect && context.atlases.get(rect.tilesetUid)?.partAt({ x: rect.x, y: rect.y, width: rect.w, height: rect.h }, type);
  const isStretched = definition?.tileRenderMode === 'Stretch';
  return {
    key: entity.iid || `${type} ${entity.px.join()}`,
    name: '',
    box,
    art: part && isStretched ? stretchedTile(part, box, 0, 0, job) : part,
    points: points.length > 0 ? points : undefined,
    properties: Object.fromEntries(fields.map(({ __identifier, __value }) => [__identifier, limitDepth(__value)])),
    references: values.flatMap(({ entityIid }) => (typeof entityIid === 'string' ? entityIid : [])),
    clues: {
      type,
      around: [...entity.__tags, layer.__identifier].join(' '),
      hints: [],
      isShape: !rect && points.length === 0,
    },
  };
}
