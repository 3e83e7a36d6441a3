import { Braces, Film, Gamepad2, Globe, Grid3x3, Image, Layers, Link, Map, Store, type LucideIcon } from 'lucide-react';
import type { ExportKind } from './makers';

export interface KindInfo {
  readonly label: string;
  readonly icon: LucideIcon;
  /** Starts a group in the list. */
  readonly heading?: string;
  readonly description: string;
  /** What follows the project's name, or the level's, in the file's. */
  readonly ending: string;
  readonly isOfLevel?: boolean;
  readonly mayBePlayTest?: boolean;
}

export const KINDS: Readonly<Record<ExportKind, KindInfo>> = {
  page: {
    heading: 'For players',
    label: 'Web page',
    icon: Globe,
    description:
      'The whole game in one HTML file. It plays offline, with keys, a gamepad or touch. Send it, or upload it to any site.',
    ending: '.html',
    mayBePlayTest: true,
  },
  itch: {
    label: 'itch.io',
    icon: Store,
    description: 'The web page as a zip to upload, with a cover picture of the title screen.',
    ending: '-itch.zip',
    mayBePlayTest: true,
  },
  link: {
    label: 'Link',
    icon: Link,
    description:
      'The game is inside the link, and nothing is uploaded. Whoever opens it can play, and remix a copy of their own.',
    ending: '.txt',
    mayBePlayTest: true,
  },
  cartridge: {
    label: 'Cartridge',
    icon: Gamepad2,
    description:
      'A picture with the whole project in its pixels. Drop it on Coyote to open it. Its label is what the Play pane shows now.',
    ending: '.png',
  },
  gif: {
    label: 'GIF',
    icon: Film,
    description: 'A replay, or the route that the solver found, as a looping picture.',
    ending: '.gif',
    isOfLevel: true,
  },
  world: {
    heading: 'For other tools',
    label: 'Tiled world',
    icon: Layers,
    description:
      'Every level as a map, with shared tiles, collision shapes, terrains and links. It is for Tiled, Phaser, or the Tiled importers of Godot and Unity. Coyote can take it back.',
    ending: '.world',
  },
  tiled: {
    label: 'Tiled map',
    icon: Map,
    description: 'A level with its tilesets. Flags become tile properties, and entities become objects.',
    ending: '.tmj',
    isOfLevel: true,
  },
  sheet: {
    label: 'Sprite sheet',
    icon: Grid3x3,
    description: 'Every frame of every sprite in one PNG. The atlas has their places, names and timing.',
    ending: '-sprites.png',
  },
  picture: {
    label: 'Level picture',
    icon: Image,
    description: 'A whole level as a PNG, pixel for pixel.',
    ending: '.png',
    isOfLevel: true,
  },
  level: {
    label: 'Single level',
    icon: Braces,
    description: 'A Coyote project of one level, with the sprites and sounds that it uses.',
    ending: '.json',
    isOfLevel: true,
  },
};
