import { compileLevel } from '../engine/compile-level';
import { applyEdit } from '../engine/live-edit';
import type { Scene } from '../engine/scene';
import type { Level, Project } from '../model/project';
import { isSameScreen } from '../model/screen';
import { haveScriptsChanged } from '../model/scripts';
import { withDefinitions } from '../script/definitions';
import type { ScriptHost } from '../script/script-host';
import type { Flow } from './flow-state';
import { withoutRequests } from './music';

/** Brings an edit into the level in play, and starts its scripts again if the edit concerns them. */
export function editScene(
  scene: Scene,
  flow: Flow,
  scripts: ScriptHost | undefined,
  project: Project,
  level: Level,
): void {
  const before = scene.compiled.project;
  // Until the new scripts say otherwise, the old ones' types stand, so that what was placed keeps its look.
  const types = before.entityTypes.filter(({ definedBy }) => definedBy === 'project' || definedBy === level.id);
  applyEdit(scene, compileLevel(withDefinitions(project, { level: level.id, types }), level));

  // A script may have laid things out for the old screen.
  const restartsScripts = haveScriptsChanged(before, project, level.id) || !isSameScreen(before, project);
  if (!restartsScripts) return;
  flow.music = withoutRequests(flow.music);
  scripts?.start(scene);
  const definitions = scripts?.state.definitions;
  if (definitions) applyEdit(scene, compileLevel(withDefinitions(project, definitions), level));
}
