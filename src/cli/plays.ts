import { stat } from 'node:fs/promises';
import type { Project } from '../model/project';
import { Refusal } from '../model/refusal';
import type { PlaysFile } from '../playtest/plays/play';
import {
  checkPlaysSize,
  describeOtherGame,
  isOfGame,
  readPlays,
  withPlays,
  type FiledPlay,
} from '../playtest/plays/read';
import { concerning, readBytes } from './files';

/** The files of `--plays`, each of which belongs to whichever of the command's games it was recorded in. */
export class PlayFiles {
  private readonly used = new Set<string>();

  private constructor(private readonly files: ReadonlyMap<string, PlaysFile>) {}

  static async read(paths: readonly string[]): Promise<PlayFiles> {
    const files = new Map<string, PlaysFile>();
    for (const path of paths) {
      await concerning(path, async () => {
        checkPlaysSize((await stat(path)).size);
        files.set(path, readPlays(await readBytes(path)));
      });
    }
    return new PlayFiles(files);
  }

  playsOf(project: Project): FiledPlay[] {
    let plays: FiledPlay[] = [];
    for (const [path, file] of this.files) {
      if (!isOfGame(file, project)) continue;
      this.used.add(path);
      plays = withPlays(plays, path, file);
    }
    return plays;
  }

  /** Refuses a file that was of none of the games. */
  checkAllUsed(): void {
    for (const [path, file] of this.files)
      if (!this.used.has(path)) throw new Refusal(`${path}: ${describeOtherGame(file)}`);
  }
}
