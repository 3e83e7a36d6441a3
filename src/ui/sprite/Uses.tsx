import type { ReactNode } from 'react';
import type { SpriteUses } from '../../model/edits/sheet';
import { counted } from '../../model/wording';

export interface Use {
  readonly text: string;
  readonly level?: string;
  readonly sprite?: number;
}

export function listUses({ levels, terrains, stamps, poses, variants, scripts }: SpriteUses): Use[] {
  return [
    ...levels.map(({ id, name, tiles }) => ({ text: `${counted(tiles, 'tile')} in ${name}`, level: id })),
    ...terrains.map((name) => ({ text: `The terrain ${name}` })),
    ...stamps.map((name) => ({ text: `The stamp ${name}` })),
    ...poses.map((pose) => ({ text: `The pose ${pose}` })),
    ...variants.map(({ id, name }) => ({ text: `The variant ${name}`, sprite: id })),
    ...scripts.map((name) => ({ text: `The script of ${name}` })),
  ];
}

/** With `onVisit`, levels and variants are links. */
export function Uses({ uses, onVisit }: { uses: readonly Use[]; onVisit?: (use: Use) => void }): ReactNode {
  if (uses.length === 0) return <p className="quiet">Nothing uses it yet.</p>;
  return (
    <ul className="uses" aria-label="Uses">
      {uses.map((use, index) => (
        <li key={index}>
          {onVisit && (use.level ?? use.sprite) ? (
            <button type="button" className="link" title="Go there" onClick={() => onVisit(use)}>
              {use.text}
            </button>
          ) : (
            use.text
          )}
        </li>
      ))}
    </ul>
  );
}
