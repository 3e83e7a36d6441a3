import type { Project } from '../../model/project';
import { screenOf } from '../../model/screen';
import type { Exported } from './exported';
import { zipOf } from './zip';

/** itch.io plays a zip that has an `index.html`. Its cover is uploaded apart, and travels in the zip to be at hand. */
export function exportForItch(project: Project, page: string, cover: Uint8Array): Exported {
  const { width, height } = screenOf(project);
  return {
    content: zipOf({ 'index.html': page, 'cover.png': cover }),
    report: [
      `On itch.io, choose the kind HTML, upload the zip, and tick "This file will be played in the browser". A viewport of ${width * 2} x ${height * 2 + 80} px suits it. The cover is cover.png in the zip.`,
    ],
  };
}
