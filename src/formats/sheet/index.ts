import { still } from '../draft/draft';
import type { Format } from '../format';
import { decodeImage, isImage } from '../picture/decode';
import { cutSheet, guessSlicing } from './slicing';
import { refuseIfTooManyPieces } from './too-large';

export const imageSheet: Format = {
  extensions: ['.png', '.gif', '.jpg', '.jpeg', '.bmp'],
  holds: 'art',
  recognises: ({ bytes }) => isImage(bytes),
  read(file, job) {
    const { bytes, stem } = file;
    refuseIfTooManyPieces(file, job);
    const { palette, ...picture } = decodeImage(bytes, job);
    const sheet = { ...still(picture), name: stem, group: stem, flags: 0, order: 0 };
    return { art: cutSheet([sheet], guessSlicing(picture, stem), job), colours: palette };
  },
};
