import { compileLevel } from '../engine/compile-level';
import { openLevel, type Opening } from '../engine/open-level';
import type { Scene } from '../engine/scene';
import { findLevel } from '../model/lookup';
import type { Project } from '../model/project';
import { withDefinitions } from '../script/definitions';
import type { ScriptHost } from '../script/script-host';
import type { Flow, Place } from './flow-state';
import { leaveOutTaken, withUnlocked } from './lasting';
import { withoutRequests } from './music';

/** Opens a level without what the hero has taken from it, and starts its scripts. */
export function openScene(
  project: Project,
  scripts: ScriptHost | undefined,
  flow: Flow,
  place: Place & Opening,
): Scene {
  const level = findLevel(project, place.level) ?? project.levels[0]!;
  const { records, progress } = flow;
  const openIn = (version: Project): Scene => {
    const mechanisms = withUnlocked(progress, place.mechanisms);
    const scene = openLevel(compileLevel(version, level), { ...place, mechanisms });
    leaveOutTaken(scene, progress);
    scripts?.start(scene);
    return scene;
  };
  flow.next = undefined;
  flow.music = withoutRequests(flow.music);
  if (!scripts) return openIn(project);

  const { state } = scripts;
  const unread = scripts.lines.length;
  const scene = openIn(project);
  const { definitions } = scripts.state;
  const defined = definitions ? withDefinitions(project, definitions) : project;
  if (defined === project) return scene;
  // The scripts defined types that the project lacked. Open the level again with them, so that it plays the same
  // whether or not the project has stored them.
  scripts.state = state;
  scripts.lines.length = Math.min(scripts.lines.length, unread);
  flow.records = records;
  return openIn(defined);
}
