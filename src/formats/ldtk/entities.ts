import type { Point } from '../../model/geometry';
import type { SourceObject } from '../draft/draft';
import type { Scale } from '../draft/tiles';
import { withRole } from '../guess/objects';
import type { ImportJob } from '../job';
import { limitDepth } from '../source/values';
import type { LdtkEntity, LdtkLayer, LdtkProject } from './schema';

export function readEntity(
  entity: LdtkEntity,
  layer: LdtkLayer,
  { defs }: LdtkProject,
  [scale]: Scale,
  job: ImportJob,
): SourceObject {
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
  return withRole(
    {
      key: entity.iid,
      name: '',
      box: { ...cornerAt(...entity.px), width: width * scale, height: height * scale },
      points: points.length > 0 ? points : undefined,
      properties: Object.fromEntries(fields.map(({ __identifier, __value }) => [__identifier, limitDepth(__value)])),
      references: values.flatMap(({ entityIid }) => (typeof entityIid === 'string' ? entityIid : [])),
    },
    {
      type: entity.__identifier,
      name: '',
      around: [...entity.__tags, layer.__identifier].join(' '),
      hints: [],
      isShape: false,
    },
    job,
  );
}
