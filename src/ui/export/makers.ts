import { encode } from 'fast-png';
import { writeCartridge } from '../../formats/cartridge';
import type { Content, Exported } from '../../formats/export/exported';
import { exportHtml } from '../../formats/export/html';
import { exportForItch } from '../../formats/export/itch';
import { encodePng } from '../../formats/export/png';
import { singleLevel } from '../../formats/export/single-level';
import { exportSheet } from '../../formats/export/sprite-sheet';
import { exportTiled, exportTiledWorld } from '../../formats/export/tiled';
import { zipOf } from '../../formats/export/zip';
import { writeLink } from '../../formats/link';
import { writeProject } from '../../model/file/write';
import { CELL, intersection } from '../../model/geometry';
import { findLevel } from '../../model/lookup';
import type { Level, Project } from '../../model/project';
import { Refusal } from '../../model/refusal';
import type { Replay } from '../../model/replay';
import { screenOf } from '../../model/screen';
import { drawLevel } from '../../render/level-picture';

export type ExportKind =
  'page' | 'itch' | 'link' | 'cartridge' | 'gif' | 'world' | 'tiled' | 'sheet' | 'picture' | 'level';

export interface ExportRequest {
  readonly kind: ExportKind;
  readonly project: Project;
  readonly levelId: string;
  readonly fileName: string;
  readonly screenshot: Uint8ClampedArray;
  /** The address of this editor's folder, and of the one that a link leads to. */
  readonly home: string;
  readonly site: string;
  readonly tilesOnly: boolean;
  /** Whether a page or a link records its players' plays. */
  readonly isPlayTest: boolean;
  /** What a GIF shows. */
  readonly replay: Replay | undefined;
  /** The GIF or the cover. They come from playing the game, which the exporter's worker cannot do. */
  readonly filmed?: Uint8Array;
}

export interface ExportResult {
  /** The first is the main one. */
  readonly files: readonly [File, ...File[]];
  /** All of them, if there are several. */
  readonly zip: File | undefined;
  readonly picture: File | undefined;
  readonly report: readonly string[];
}

/** In px. Of a larger level only a corner is shown, since a browser may not decode it all. */
const PREVIEW_SIDE = 4096;
const TYPES: Readonly<Record<string, string>> = {
  html: 'text/html',
  png: 'image/png',
  gif: 'image/gif',
  json: 'application/json',
};

async function fetchText(url: URL): Promise<string> {
  const response = await fetch(url).catch(() => undefined);
  // A host may answer any address with its front page.
  if (response?.ok && !response.headers.get('Content-Type')?.includes('html')) return response.text();
  throw new Refusal('The player could not be fetched. Check the connection, and try again.');
}

function makePage({ project, home, isPlayTest }: ExportRequest): Promise<string> {
  return exportHtml(project, (path) => fetchText(new URL(path, home)), isPlayTest);
}

const MAKERS: Record<ExportKind, (request: ExportRequest, level: Level) => Exported | Promise<Exported>> = {
  page: async (request) => ({ content: await makePage(request) }),
  itch: async (request) => exportForItch(request.project, await makePage(request), request.filmed!, request.isPlayTest),
  gif: ({ filmed }) => ({ content: filmed! }),
  world: ({ project, fileName }) => exportTiledWorld(project, fileName),
  link: async ({ project, site, isPlayTest }) => ({ content: await writeLink(project, site, isPlayTest) }),
  cartridge: async ({ project, screenshot }) => ({ content: await writeCartridge(project, screenshot) }),
  tiled: ({ project, fileName }, level) => exportTiled(project, level, fileName),
  sheet: ({ project, fileName }) => exportSheet(project, fileName),
  picture: ({ project, tilesOnly }, level) => ({
    content: encodePng(drawLevel(project, level, { tilesOnly }), project.palette, tilesOnly),
  }),
  level(request, level) {
    const { project, report } = singleLevel(request.project, level);
    return { content: writeProject(project), report };
  },
};

function fileOf(name: string, content: Content): File {
  return new File([content as BlobPart], name, { type: TYPES[name.split('.').at(-1)!] ?? 'application/octet-stream' });
}

/** The picture that the dialog shows of an export, if it has one. */
function previewOf({ kind, project, screenshot, filmed }: ExportRequest, level: Level, main: File): File | undefined {
  if (kind === 'itch') return fileOf('cover.png', filmed!);
  if (kind === 'page') return fileOf('.png', encode({ ...screenOf(project), data: screenshot }));
  const width = level.width * CELL;
  const height = level.height * CELL;
  const isTooLarge = kind === 'picture' && Math.max(width, height) > PREVIEW_SIDE;
  if (kind !== 'level' && !isTooLarge) return main.type.startsWith('image/') ? main : undefined;
  const area = intersection(
    { x: 0, y: 0, width, height },
    { x: 0, y: height - PREVIEW_SIDE, width: PREVIEW_SIDE, height: PREVIEW_SIDE },
  );
  return fileOf('.png', encodePng(drawLevel(project, level, { area }), project.palette, false));
}

export async function make(request: ExportRequest): Promise<ExportResult> {
  const { kind, project, levelId, fileName } = request;
  const level = findLevel(project, levelId)!;
  const { content, companions, report = [] } = await MAKERS[kind](request, level);
  const main = fileOf(fileName, content);
  const others = Object.entries(companions ?? {});
  const zipName = fileName.replace(/\w+$/, 'zip');
  return {
    files: [main, ...others.map(([name, data]) => fileOf(name, data))],
    zip: others.length > 0 ? fileOf(zipName, zipOf({ [fileName]: content, ...companions })) : undefined,
    picture: previewOf(request, level, main),
    report,
  };
}
