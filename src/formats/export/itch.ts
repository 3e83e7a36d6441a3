import type { Project } from '../../model/project';
import { screenOf } from '../../model/screen';
import type { Exported } from './exported';
import { zipOf } from './zip';

/** In px. A narrower page wraps its legend and its play-test bar into more lines than there is room for. */
const LEAST_WIDTH = 512;
/** In px, for the heading and three lines of legend. With one px too few, the picture is shown at half the size. */
const FRAME_HEIGHT = 140;
const PLAY_TEST_BAR_HEIGHT = 80;

/** The size of a page that shows the game at twice its pixels. */
export function viewportFor(project: Project, isPlayTest: boolean): { width: number; height: number } {
  const { width, height } = screenOf(project);
  return {
    width: Math.max(LEAST_WIDTH, width * 2),
    height: height * 2 + FRAME_HEIGHT + (isPlayTest ? PLAY_TEST_BAR_HEIGHT : 0),
  };
}

/** itch.io plays a zip that has an `index.html`. Its cover is uploaded apart, and travels in the zip to be at hand. */
export function exportForItch(project: Project, page: string, cover: Uint8Array, isPlayTest = false): Exported {
  const { width, height } = viewportFor(project, isPlayTest);
  return {
    content: zipOf({ 'index.html': page, 'cover.png': cover }),
    report: [
      `On itch.io, choose the kind HTML, upload the zip, and tick "This file will be played in the browser". A viewport of ${width} x ${height} px suits it. The cover is cover.png in the zip.`,
    ],
  };
}
