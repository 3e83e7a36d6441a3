import { parseNotes } from '../model/notes';
import { SOUND_EVENT_NAMES, type Sound, type SoundEvent, type Soundtrack } from '../model/sound';

type Written = readonly [speed: number, notes: string];

const EFFECTS: Record<SoundEvent, Written> = {
  jump: [3, 'A3:450 D4:451 G4:451 C5:441 E5:431 F#5:415'],
  stomp: [3, 'E4:660 A4:363 D4:353 A3:145 E5:030 A5:025'],
  coin: [4, 'G5:440 D6:450 A6:450 D6:420 A6:430 A6:415'],
  bump: [4, 'F3:073 C3:163 C3:625'],
  break: [4, 'D5:670 F3:073 G4:660 C4:650 E4:640 A3:630 F3:615'],
  grow: [5, 'D4:550 A4:550 F#4:550 D5:550 A4:560 F#5:560 D5:560 A5:560 D6:562 D6:542 D6:535'],
  fire: [4, 'A3:630 A4:641 A5:651 E5:250 A5:250 C#6:250 E6:252 E6:232 E6:225'],
  star: [8, 'E5:446 G#5:446 B5:446 E6:446 F#5:446 A#5:446 C#6:446 F#6:446 B6:042 B6:035'],
  life: [8, 'A5:560 F#5:560 D6:560 . B5:560 D6:560 F#6:562 F#6:545'],
  throw: [2, 'C6:640 G5:241 C5:241 F4:231 C4:215'],
  kick: [2, 'G5:660 D4:360 A4:351 A5:335'],
  knockOut: [3, 'C5:660 F5:150 D5:151 A4:141 E4:131 B3:123'],
  shoot: [5, 'G3:673 D3:073 E3:660 C3:640 C3:625'],
  spring: [4, 'C3:170 G3:171 E4:171 C4:161 A4:161 F4:151 D5:151 B4:131 E5:125'],
  checkpoint: [8, 'A4:565 D5:565 E5:565 A5:562 A5:542 A5:525'],
  door: [6, 'D5:750 A4:751 B4:750 F#4:751 G4:740 D4:741 D3:735'],
  hurt: [4, 'A#4:260 E4:660 G#4:253 D4:640 F4:243 B3:233'],
  die: [10, 'D5:670 A5:353 . F5:455 D5:455 A#4:455 G4:455 E4:450 C#4:451 D4:442 D4:442 D3:333'],
  win: [
    11,
    'A4:455 D5:455 F#5:455 A5:450 A5:455 F#5:455 G5:455 B5:455 D6:450 D6:455 C#6:455 E6:455 D6:450 D6:452 D6:442 D6:435',
  ],
  start: [10, 'D5:555 . A4:555 D5:555 E5:555 A5:552 A5:535'],
  gameOver: [22, 'A4:560 F4:565 G4:560 E4:565 F4:560 D4:560 C#4:560 E4:565 D4:562 D4:552 D4:535'],
};

const TUNE_SPEED = 16;

/** For each channel, a line for each pattern. */
const TUNE = {
  lead: [
    'D5:340 D5:340 D5:345 B4:340 D5:340 D5:345 G5:340 G5:345 F#5:340 F#5:345 G5:340 G5:345 D5:340 D5:340 D5:342 D5:345 E5:340 E5:340 E5:345 C5:340 E5:340 E5:345 A5:340 A5:345 G5:340 G5:340 G5:342 G5:342 G5:332 G5:335 . .',
    'B5:340 B5:345 G5:340 G5:345 E5:340 E5:340 E5:345 F#5:340 G5:340 G5:345 E5:340 E5:345 B4:340 B4:340 B4:342 B4:345 A4:340 A4:345 D5:340 D5:345 F#5:340 F#5:345 E5:340 E5:345 D5:340 D5:340 D5:342 D5:342 D5:332 D5:335 . .',
    'D5:340 D5:340 D5:345 B4:340 D5:340 D5:345 G5:340 G5:345 F#5:340 F#5:345 G5:340 G5:345 B5:340 B5:340 B5:342 B5:345 C6:340 C6:340 C6:345 B5:340 A5:340 A5:345 G5:340 G5:345 E5:340 E5:340 E5:342 E5:342 E5:332 E5:335 . .',
    'A5:340 A5:345 E5:340 E5:345 C5:340 C5:345 E5:340 E5:345 D5:340 D5:340 D5:345 E5:340 F#5:340 F#5:345 A5:340 A5:345 G5:340 G5:340 G5:342 G5:342 G5:332 G5:332 G5:332 G5:335 . . . . B4:340 B4:345 C5:340 C5:345',
  ],
  chords: [
    '. . B3:535 . . . D4:535 . . . B3:535 . . . G4:535 . . . E4:535 . . . G4:535 . . . E4:535 . . . C5:535 .',
    '. . G4:535 . . . B4:535 . . . G4:535 . . . E5:535 . . . F#4:535 . . . A4:535 . . . F#4:535 . . . D5:535 .',
    '. . B3:535 . . . D4:535 . . . B3:535 . . . G4:535 . . . E4:535 . . . G4:535 . . . E4:535 . . . C5:535 .',
    '. . C4:535 . . . E4:535 . . . F#4:535 . . . D5:535 . . . B3:535 . . . D4:535 . . . B3:535 . . . G4:535 .',
  ],
  bass: [
    'G2:060 G2:065 . . D3:060 D3:065 . . G2:060 G2:065 . G2:065 D3:060 D3:065 . . C3:060 C3:065 . . G3:060 G3:065 . . C3:060 C3:065 . C3:065 G3:060 G3:065 . .',
    'E3:060 E3:065 . . B3:060 B3:065 . . E3:060 E3:065 . E3:065 B3:060 B3:065 . . D3:060 D3:065 . . A3:060 A3:065 . . D3:060 D3:065 . D3:065 A3:060 A3:065 . .',
    'G2:060 G2:065 . . D3:060 D3:065 . . G2:060 G2:065 . G2:065 D3:060 D3:065 . . C3:060 C3:065 . . G3:060 G3:065 . . C3:060 C3:065 . C3:065 G3:060 G3:065 . .',
    'A2:060 A2:065 . . E3:060 E3:065 . . D3:060 D3:065 . D3:065 A3:060 A3:065 . . G2:060 G2:065 . . D3:060 D3:065 . . G2:060 G2:065 . G2:065 D3:060 D3:065 . .',
  ],
};
const DRUMS = 'C3:073 . D#7:615 . A5:645 . D#7:615 . C3:073 . D#7:615 C3:073 A5:645 . D#7:615 .';

function starterSoundtrack(): Soundtrack {
  const sounds: Sound[] = [];
  const add = (name: string, [speed, notes]: Written, more?: Partial<Sound>): number =>
    sounds.push({ id: sounds.length, name, speed, notes: parseNotes(notes), ...more }) - 1;
  const dashed = (event: string): string => event.replace(/[A-Z]/g, '-$&').toLowerCase();
  const eventSounds = Object.fromEntries(SOUND_EVENT_NAMES.map((event) => [event, add(dashed(event), EFFECTS[event])]));
  const channels = Object.entries(TUNE).map(([part, lines]) =>
    lines.map((notes, index) => add(`stroll-${part}-${index + 1}`, [TUNE_SPEED, notes])),
  );
  const drums = add('stroll-drums', [TUNE_SPEED, DRUMS], { loop: [0, 16] });
  const patterns = TUNE.lead.map((_, index) => [...channels.map((ids) => ids[index]!), drums]);
  return { sounds, songs: [{ id: 0, name: 'stroll', loop: 0, patterns }], eventSounds };
}

/** A sound for every event, and one song. */
export const STARTER_SOUNDTRACK = starterSoundtrack();
