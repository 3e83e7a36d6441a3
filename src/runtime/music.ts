import type { GameEvent, Scene } from '../engine/scene';
import type { Project } from '../model/project';
import { findSong, findSound, type SoundEvent } from '../model/sound';
import type { Phase } from './phase';

/** One of the four channels for effects stays free of loops. */
const MAX_LOOPS = 3;
const STOP = '-1';

/** The part of a game's flow that decides what is heard. */
interface GameTime {
  readonly ticks: number;
  readonly phase: Phase;
  readonly phaseTicks: number;
}

/** A song or a looping sound, and the game's tick at which it began. */
export interface PlayingSound {
  readonly id: number;
  readonly since: number;
  /** For a loop that a script put on a channel. */
  readonly channel?: number | undefined;
}

/** What goes on sounding from tick to tick. It is part of the game's state, so it rewinds. Replaced, never changed. */
export interface MusicState {
  readonly song?: PlayingSound;
  /** The song that a script has asked for in place of the level's. */
  readonly request?: string;
  /** Over how many ms that song comes in, and the one before it goes. */
  readonly fade?: number | undefined;
  readonly loops: readonly PlayingSound[];
}

export const SILENCE: MusicState = { loops: [] };

/** The id of a sound to play once, an end to all such sounds, or what takes the place of the one on a channel. */
export type Cue = number | 'stop' | { readonly channel: number; readonly id: number | undefined };

/** For when the scripts start again. The song stays, so that it plays on through a door if it is wanted there too. */
export function withoutRequests({ song }: MusicState): MusicState {
  return { song, loops: [] };
}

function afterEvent(music: MusicState, event: GameEvent, project: Project, since: number): MusicState {
  const { kind, detail = '', fade, soundChannel: channel } = event;
  if (kind === 'die' && project.quickRestart) return { ...music, loops: [] };
  if (kind === 'die' || kind === 'win') return SILENCE;
  if (kind === 'music') return { request: detail, fade, loops: music.loops };
  if (kind !== 'sfx') return music;
  if (detail === STOP && channel === undefined) return { ...music, loops: [] };
  const sound = findSound(project, detail);
  const loops = music.loops.filter(
    (loop) => channel === undefined || loop.channel !== channel || loop.id === sound?.id,
  );
  if (!sound?.loop || loops.some(({ id }) => id === sound.id))
    return loops.length === music.loops.length ? music : { ...music, loops };
  return { ...music, loops: [...loops, { id: sound.id, since, channel }].slice(-MAX_LOOPS) };
}

function wantedSong(
  project: Project,
  { phase }: GameTime,
  { compiled, world }: Scene,
  { request }: MusicState,
): number | undefined {
  if (phase === 'map') return project.mapSong ?? project.titleSong;
  if (phase !== 'playing') return phase === 'title' || phase === 'ending' ? project.titleSong : undefined;
  if (request !== undefined) return findSong(project, request)?.id;
  const playsOn = world.outcome === 'running' || (world.outcome === 'died' && project.quickRestart);
  return playsOn ? compiled.song : undefined;
}

export function musicAfterTick(
  project: Project,
  flow: GameTime & { readonly music: MusicState },
  scene: Scene,
): MusicState {
  let { music } = flow;
  for (const event of scene.events) music = afterEvent(music, event, project, flow.ticks);
  if (flow.phase !== 'playing' && music.loops.length > 0) music = withoutRequests(music);
  const id = wantedSong(project, flow, scene, music);
  if (id === music.song?.id) return music;
  return { ...music, song: id === undefined ? undefined : { id, since: flow.ticks } };
}

/** The sounds that the latest tick starts. */
export function cuesOf(project: Project, { phase, phaseTicks }: GameTime, events: readonly GameEvent[]): Cue[] {
  const cues = events.map(({ kind, detail = '', soundChannel: channel }): Cue | undefined => {
    if (kind !== 'sfx') return project.eventSounds[(kind === 'collect' ? detail : kind) as SoundEvent];
    const sound = findSound(project, detail);
    const id = sound?.loop ? undefined : sound?.id;
    if (channel !== undefined) return { channel, id };
    return detail === STOP ? 'stop' : id;
  });
  if (phaseTicks === 0 && phase === 'card') cues.push(project.eventSounds.start);
  if (phaseTicks === 0 && phase === 'gameOver') cues.push(project.eventSounds.gameOver);
  return cues.filter((cue) => cue !== undefined);
}
