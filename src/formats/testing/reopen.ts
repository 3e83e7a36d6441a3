import { readProject } from '../../model/file/read';
import { writeProject } from '../../model/file/write';
import type { Project } from '../../model/project';
import { STARTER_SPRITES } from '../../starter/starter-art';

/** Saves and opens a project. The starter's pixels are left out, since they are always the same and most of the work. */
export function reopened(project: Project): Project {
  const sprites = project.sprites.map((sprite) =>
    STARTER_SPRITES.includes(sprite)
      ? { ...sprite, width: 1, height: 1, frames: sprite.frames.map(() => new Uint8Array(1)) }
      : sprite,
  );
  const { levels } = readProject(writeProject({ ...project, sprites }));
  return { ...project, levels };
}
