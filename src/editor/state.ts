import { spriteOf } from '../model/cell';
import { entityTypesOf } from '../model/entity-types';
import { clamp, type Box, type Point } from '../model/geometry';
import { findLevel, findSprite, mainLayerIndex } from '../model/lookup';
import type { Layer, Level, Placement, Project, Sprite } from '../model/project';
import type { Rewrite } from '../model/uses/rewrite-scripts';
import type { ScriptReference } from '../model/uses/script-references';
import { brushTiles, defaultBrush, isBrushUsable, type Brush } from './brush';
import { NOTHING_SELECTED, type Focus, type SoundFocus } from './focus';
import { currentStep, documentAfter, startHistory, type History } from './history';

export { NOTHING_SELECTED, type Selection, type SoundFocus } from './focus';

export type Pane = 'level' | 'sprite' | 'sound' | 'world';
export type LevelToolName =
  'brush' | 'eraser' | 'rectangle' | 'line' | 'slope' | 'fill' | 'pick' | 'select' | 'wand' | 'entity';
export type SpriteToolName =
  'pencil' | 'eraser' | 'rectangle' | 'ellipse' | 'line' | 'fill' | 'dither' | 'replace' | 'pick' | 'select' | 'shape';

export interface Notice {
  readonly text: string;
  readonly tone: 'info' | 'error';
}

export interface Options {
  readonly grid: boolean;
  readonly flags: boolean;
  readonly cameraFrame: boolean;
  readonly jumpArcs: boolean;
  readonly wiring: boolean;
  readonly trail: boolean;
  readonly reach: boolean;
  readonly dimOthers: boolean;
  readonly parallax: boolean;
  readonly animate: boolean;
  readonly autoTile: boolean;
  readonly ceilingSlope: boolean;
  readonly allLayers: boolean;
  readonly overlay: boolean;
  readonly snap: boolean;
  readonly mirrorX: boolean;
  readonly mirrorY: boolean;
  readonly pixelPerfect: boolean;
  readonly filled: boolean;
  readonly tiled: boolean;
  readonly onionSkin: boolean;
}

export interface OpenEdit {
  readonly label: string;
  readonly kind: 'drag' | 'typing';
  readonly before: Focus;
  /** It puts a whole other version in the document's place. */
  readonly isReplacement?: boolean;
}

/** The latest step renamed something, and rewrote the scripts to match. The designer is asked whether to keep that. */
export interface RenameOffer {
  readonly label: string;
  /** The project with the new name, and the scripts as they were. */
  readonly renamed: Project;
  readonly rewrites: readonly Rewrite[];
  /** Lines that may name it too, and that only the designer can judge. */
  readonly doubts: readonly ScriptReference[];
}

/** The project, and the state of the view around it. Only `durableProject` is ever saved. */
export interface EditorState extends Focus {
  /** With the open edit, if any, applied. */
  readonly project: Project;
  readonly history: History;
  /** An edit that has begun, and is not yet a step of the history. */
  readonly openEdit: OpenEdit | null;
  readonly renameOffer: RenameOffer | null;
  /** Goes up each time a project is opened. */
  readonly openCount: number;
  /** True while another tab is editing the project. */
  readonly isReadOnly: boolean;
  readonly pane: Pane;
  readonly layerIndex: number;
  readonly levelTool: LevelToolName;
  readonly brush: Brush;
  readonly recentBrushes: readonly Brush[];
  readonly entityType: string;
  /** The link field that the next click on an entity fills in. */
  readonly linking: { readonly level: string; readonly entities: ReadonlySet<string>; readonly field: string } | null;
  /** The pointer or the keyboard's cursor, in px of the level or the sprite. */
  readonly cursor: Point | null;
  /** The cells that a drag is marking out. */
  readonly marquee: Box | null;
  readonly spriteTool: SpriteToolName;
  readonly spriteId: number;
  readonly frame: number;
  readonly colour: number;
  /** The side of the square that the pixel tools draw with. */
  readonly brushSize: number;
  readonly soundFocus: SoundFocus;
  readonly options: Options;
  readonly notice: Notice | null;
}

export const DEFAULT_OPTIONS: Options = {
  grid: true,
  flags: false,
  cameraFrame: false,
  jumpArcs: false,
  wiring: true,
  trail: true,
  reach: false,
  dimOthers: false,
  parallax: false,
  animate: true,
  autoTile: true,
  ceilingSlope: false,
  allLayers: false,
  overlay: false,
  snap: true,
  mirrorX: false,
  mirrorY: false,
  pixelPerfect: false,
  filled: false,
  tiled: false,
  onionSkin: false,
};

export function openingState(project: Project, options: Options, openCount: number): EditorState {
  const level = project.levels[0]!;
  const brush = defaultBrush(project);
  return {
    project,
    history: startHistory(project),
    openEdit: null,
    renameOffer: null,
    openCount,
    isReadOnly: false,
    levelId: level.id,
    selection: NOTHING_SELECTED,
    pane: 'level',
    layerIndex: mainLayerIndex(project, level),
    levelTool: 'brush',
    brush,
    recentBrushes: [brush],
    entityType: 'walker',
    floating: null,
    linking: null,
    cursor: null,
    marquee: null,
    spriteTool: 'pencil',
    spriteId: spriteOf(brushTiles(project, brush)[0] ?? 0),
    frame: 0,
    colour: 1,
    brushSize: 1,
    soundFocus: { tab: 'effects', soundId: 0, songId: level.song ?? 0, pattern: 0, channel: 0, step: 0, anchor: null },
    pixelSelection: null,
    options,
    notice: null,
  };
}

export function currentLevel({ project, levelId }: EditorState): Level {
  return findLevel(project, levelId)!;
}

export function currentLayer(state: EditorState): Layer {
  return currentLevel(state).layers[state.layerIndex]!;
}

export function currentSprite({ project, spriteId }: EditorState): Sprite | undefined {
  return findSprite(project, spriteId);
}

export function selectedEntities(state: EditorState): Placement[] {
  const { entities } = state.selection;
  return entities.size === 0 ? [] : currentLevel(state).entities.filter(({ id }) => entities.has(id));
}

export function hasSelection({ selection }: EditorState): boolean {
  return selection.cells !== null || selection.entities.size > 0;
}

/** What may be saved: typing counts at once, and a drag only once it is let go. */
export function durableProject({ project, history, openEdit }: EditorState): Project {
  const step = currentStep(history);
  return openEdit?.kind === 'drag' ? step.document : documentAfter(step, project);
}

/**
 * The chosen layer stays chosen wherever it has moved. If it was deleted, the one behind it is chosen. One that undo or
 * redo brings back is chosen again.
 */
function keptLayerIndex({ layers }: Level, { layerIndex, history }: EditorState, before: EditorState): number {
  const isUndoOrRedo = history.steps === before.history.steps && history.index !== before.history.index;
  const isNew = ({ id }: Layer): boolean => !currentLevel(before).layers.some((layer) => layer.id === id);
  if (isUndoOrRedo && layers.some(isNew)) return layers.findIndex(isNew);
  if (layerIndex !== before.layerIndex) return clamp(layerIndex, 0, layers.length - 1);
  const { id } = currentLayer(before);
  const found = layers.findIndex((layer) => layer.id === id);
  return found >= 0 ? found : clamp(layerIndex - 1, 0, layers.length - 1);
}

/** Corrects the view's state after an edit, so that it points at no level, sprite, brush or entity that is gone. */
export function reconciled(given: EditorState, before: EditorState): EditorState {
  // What floats belongs to the layers that it was lifted from.
  const hasOtherLayers = given.layerIndex !== before.layerIndex || given.options.allLayers !== before.options.allLayers;
  const state = hasOtherLayers && given.floating ? { ...given, floating: null } : given;
  if (state.project === before.project && state.levelId === before.levelId && state.spriteId === before.spriteId)
    return state;
  const { project } = state;
  const oldIndex = before.project.levels.findIndex(({ id }) => id === state.levelId);
  const level = findLevel(project, state.levelId) ?? project.levels[clamp(oldIndex, 0, project.levels.length - 1)]!;
  const isOtherLevel = level.id !== before.levelId;
  const hasSameArt = project.sprites === before.project.sprites && project.terrains === before.project.terrains;
  const isUsable = (brush: Brush): boolean => hasSameArt || isBrushUsable(project, brush);
  const sprite = findSprite(project, state.spriteId) ?? project.sprites[0];

  let { selection } = state;
  if (level.id !== state.levelId || (isOtherLevel && selection === before.selection)) {
    selection = NOTHING_SELECTED;
  } else if (selection.entities.size > 0 && level.entities !== currentLevel(before).entities) {
    const present = level.entities.filter(({ id }) => selection.entities.has(id)).map(({ id }) => id);
    if (present.length < selection.entities.size) selection = { ...selection, entities: new Set(present) };
  }
  return {
    ...state,
    levelId: level.id,
    selection,
    layerIndex: isOtherLevel ? mainLayerIndex(project, level) : keptLayerIndex(level, state, before),
    brush: isUsable(state.brush) ? state.brush : defaultBrush(project),
    recentBrushes: state.recentBrushes.every(isUsable) ? state.recentBrushes : state.recentBrushes.filter(isUsable),
    entityType: entityTypesOf(project).has(state.entityType) ? state.entityType : 'walker',
    spriteId: sprite?.id ?? 0,
    frame: clamp(state.frame, 0, (sprite?.frames.length ?? 1) - 1),
    colour: Math.min(state.colour, project.palette.length - 1),
  };
}
