import { Option } from 'commander';
import { scoreOfSong, scoreOfSound, type Score } from '../../audio/score';
import { wavPieces } from '../../audio/wav';
import type { Project } from '../../model/project';
import { Refusal } from '../../model/refusal';
import { chooseNumbered } from '../../model/sound';
import type { Exporter } from './exporter';

interface Options {
  readonly sound?: string;
  readonly song?: string;
}

function chooseScore(project: Project, { sound, song }: Options): Score {
  if (sound !== undefined) return scoreOfSound(chooseNumbered(project.sounds, 'sound', sound));
  if (song !== undefined) return scoreOfSong(project, chooseNumbered(project.songs, 'song', song));
  throw new Refusal('Say what to write, with --sound NAME or --song NAME.');
}

export const wavExporter: Exporter<Options> = {
  extension: '.wav',
  options: () => [
    new Option('--sound <name>', 'for .wav: the sound, by name or number').conflicts('song'),
    new Option('--song <name>', 'for .wav: the song, by name or number'),
  ],
  make: (project, options) =>
    Promise.resolve({ content: Buffer.concat([...wavPieces(chooseScore(project, options))]) }),
};
