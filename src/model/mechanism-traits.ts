import { FIRST_CHANNEL, NO_CHANNEL } from './channels';
import { channelField, seconds, toggle } from './entity-types/common-fields';

export const waitsFor = channelField('Waits for', NO_CHANNEL, 'It works only while this channel is on');

export function turnsOn(description: string): ReturnType<typeof channelField> {
  return channelField('Turns on', NO_CHANNEL, description);
}

function channel(description: string): ReturnType<typeof channelField> {
  return channelField('Channel', FIRST_CHANNEL, description);
}

/** The part of `TRAITS` that deals with keys, channels and dialogue. */
export const MECHANISM_TRAITS = {
  key: {
    description: 'Is taken by touch, and opens one lock of its channel.',
    fields: { channel: channel('It opens a lock of this channel') },
    touches: 'takes',
  },
  lock: {
    description: 'Is solid until the hero touches it with a key of its channel, which that uses up.',
    fields: { channel: channel('A key of this channel opens it') },
    decides: ['x', 'y'],
  },
  switch: {
    description: 'Turns its channel on or off when it is bumped, pounded, shot or hit by a shell.',
    fields: { channel: channel('It turns this channel on and off') },
    needs: 'block',
  },
  plate: {
    description: 'Holds its channel on while the hero or anything that falls stands on it, and for a time after.',
    fields: {
      channel: channel('It holds this channel on'),
      lasts: seconds('Stays on for', 0, 'How long the channel stays on once nothing stands on it'),
    },
  },
  gate: {
    description: 'Is solid while its channel is off. It waits to shut until nothing is in it.',
    fields: {
      channel: channel('It opens while this channel is on'),
      inverted: toggle('Inverted', 'It is solid while its channel is on, and open while it is off'),
    },
    decides: ['x', 'y'],
  },
  counter: {
    description: 'Turns its channel on once the hero has enough coins or gems.',
    fields: {
      channel: channel('It turns this channel on'),
      counts: { kind: 'choice', label: 'Counts', default: 'coins', choices: ['coins', 'gems'] },
      needs: { kind: 'number', label: 'Needs', default: 10, min: 1, max: 999, step: 1 },
    },
  },
  talks: {
    description: 'Speaks its pages when the hero stands by it and presses Up, while the world waits.',
    fields: {
      speaker: { kind: 'text', label: 'Speaker', description: 'The name that is shown on its pages', default: '' },
      says: {
        kind: 'text',
        label: 'Says',
        description: 'A blank line ends a page. A page that begins with ">" is the hero\'s',
        default: 'Hello there!',
      },
      speaksFirst: toggle('Speaks first', 'The first time that the hero comes by, it speaks without being asked'),
      turnsOn: turnsOn('The channel that talking to it turns on'),
    },
    touches: 'answers',
  },
  gem: { description: 'Is taken by touch, and counted.', fields: {}, touches: 'takes' },
} as const;
