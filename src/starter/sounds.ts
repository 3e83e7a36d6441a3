import { parseNotes } from '../model/notes';
import { SOUND_EVENT_NAMES, type Sound, type SoundEvent, type Soundtrack } from '../model/sound';

type Written = readonly [speed: number, notes: string];

const EFFECTS: Record<SoundEvent, Written> = {
  jump: [3, 'A3:470 D4:471 G4:471 C5:461 E5:451 F#5:415'],
  stomp: [3, 'E4:670 A4:373 D4:373 A3:145 E5:030 A5:025'],
  coin: [4, 'G5:460 D6:470 A6:470 D6:440 A6:450 A6:415'],
  bump: [4, 'F3:073 C3:163 C3:635'],
  break: [4, 'D5:670 F3:073 G4:670 C4:660 E4:650 A3:640 F3:615'],
  grow: [5, 'D4:570 A4:570 F#4:570 D5:570 A4:570 F#5:570 D5:570 A5:570 D6:572 D6:562 D6:555'],
  fire: [4, 'A3:640 A4:651 A5:661 E5:270 A5:270 C#6:270 E6:272 E6:252 E6:245'],
  star: [8, 'E5:466 G#5:466 B5:466 E6:466 F#5:466 A#5:466 C#6:466 F#6:466 B6:042 B6:035'],
  life: [8, 'A5:570 F#5:570 D6:570 . B5:570 D6:570 F#6:572 F#6:565'],
  throw: [2, 'C6:650 G5:261 C5:261 F4:251 C4:215'],
  kick: [2, 'G5:670 D4:370 A4:371 A5:355'],
  hit: [3, 'G5:670 D#4:370 A4:373 D#4:353 C4:325'],
  slam: [5, 'E3:670 C3:073 D3:660 C3:640 C3:615'],
  knockOut: [3, 'C5:670 F5:150 D5:151 A4:141 E4:131 B3:123'],
  shoot: [5, 'G3:673 D3:073 E3:670 C3:650 C3:635'],
  spring: [4, 'C3:170 G3:171 E4:171 C4:161 A4:161 F4:151 D5:151 B4:131 E5:125'],
  splash: [4, 'G4:660 D6:671 A5:651 E6:641 B5:625'],
  swim: [3, 'E4:040 A4:051 C4:031 G4:025'],
  crumble: [4, 'E4:660 A3:650 D4:640 F3:635 C3:615'],
  checkpoint: [8, 'A4:575 D5:575 E5:575 A5:572 A5:562 A5:545'],
  door: [6, 'D5:760 A4:761 B4:760 F#4:761 G4:750 D4:751 D3:745'],
  hurt: [4, 'A#4:270 E4:670 G#4:273 D4:650 F4:263 B3:253'],
  die: [10, 'D5:670 A5:373 . F5:475 D5:475 A#4:475 G4:475 E4:470 C#4:471 D4:462 D4:462 D3:353'],
  win: [
    11,
    'A4:475 D5:475 F#5:475 A5:470 A5:475 F#5:475 G5:475 B5:475 D6:470 D6:475 C#6:475 E6:475 D6:470 D6:472 D6:462 D6:455',
  ],
  start: [10, 'D5:575 . A4:575 D5:575 E5:575 A5:572 A5:555'],
  airJump: [2, 'G5:630 D5:461 G5:471 C6:461 E6:451 G6:415'],
  wallJump: [3, 'C4:650 C4:471 G4:471 D5:451 A5:415'],
  dash: [3, 'C4:640 A5:671 E6:661 B5:641 D5:625'],
  glide: [5, 'C5:624 G5:631 E5:032 E5:025'],
  pound: [4, 'A3:673 D3:073 F2:073 D3:650 C3:625'],
  ability: [7, 'C5:570 G5:570 E5:570 C6:570 G5:570 D6:570 E6:572 E6:562 E6:545'],
  crystal: [3, 'E6:060 B6:060 G#6:050 D#7:040 B6:025'],
  key: [4, 'B5:460 E6:465 B5:440 F#6:470 B6:460 B6:425'],
  gem: [5, 'E5:070 B5:070 G#5:070 E6:070 B5:060 G#6:070 B6:072 B6:052 B6:025'],
  unlock: [5, 'G5:655 . C4:365 G5:645 . G4:570 C5:570 G5:565'],
  switch: [3, 'A5:655 D4:360 . A4:360 A4:335'],
  gate: [3, 'D3:660 D3:250 F3:650 F3:240 A3:640 D3:073 C3:625'],
  talk: [2, 'A4:425'],
  gameOver: [22, 'A4:570 F4:575 G4:570 E4:575 F4:570 D4:570 C#4:570 E4:575 D4:572 D4:572 D4:555'],
};

/** Scripts may know a sound by its number, so these come after the tune's, and a new one goes at the end. */
const LATER_EFFECTS: readonly SoundEvent[] = [
  'airJump',
  'wallJump',
  'dash',
  'glide',
  'pound',
  'ability',
  'crystal',
  'splash',
  'swim',
  'crumble',
  'key',
  'gem',
  'unlock',
  'switch',
  'gate',
  'talk',
  'hit',
  'slam',
];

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
    'G2:550 G2:555 . . D3:550 D3:555 . . G2:550 G2:555 . G2:555 D3:550 D3:555 . . C3:550 C3:555 . . G3:550 G3:555 . . C3:550 C3:555 . C3:555 G3:550 G3:555 . .',
    'E3:550 E3:555 . . B3:550 B3:555 . . E3:550 E3:555 . E3:555 B3:550 B3:555 . . D3:550 D3:555 . . A3:550 A3:555 . . D3:550 D3:555 . D3:555 A3:550 A3:555 . .',
    'G2:550 G2:555 . . D3:550 D3:555 . . G2:550 G2:555 . G2:555 D3:550 D3:555 . . C3:550 C3:555 . . G3:550 G3:555 . . C3:550 C3:555 . C3:555 G3:550 G3:555 . .',
    'A2:550 A2:555 . . E3:550 E3:555 . . D3:550 D3:555 . D3:555 A3:550 A3:555 . . G2:550 G2:555 . . D3:550 D3:555 . . G2:550 G2:555 . G2:555 D3:550 D3:555 . .',
  ],
};
const DRUMS = 'C3:063 . D#7:615 . A5:645 . D#7:615 . C3:063 . D#7:615 C3:063 A5:645 . D#7:615 .';

function starterSoundtrack(): Soundtrack {
  const sounds: Sound[] = [];
  const add = (name: string, [speed, notes]: Written, more?: Partial<Sound>): number => {
    const id = sounds.length;
    sounds.push({ id, name, speed, notes: parseNotes(notes), ...more });
    return id;
  };
  const dashed = (event: string): string => event.replace(/[A-Z]/g, '-$&').toLowerCase();
  const addEffect = (event: SoundEvent): [SoundEvent, number] => [event, add(dashed(event), EFFECTS[event])];
  const firstEffects = SOUND_EVENT_NAMES.filter((event) => !LATER_EFFECTS.includes(event)).map(addEffect);
  const channels = Object.entries(TUNE).map(([part, lines]) =>
    lines.map((notes, index) => add(`stroll-${part}-${index + 1}`, [TUNE_SPEED, notes])),
  );
  const drums = add('stroll-drums', [TUNE_SPEED, DRUMS], { loop: [0, 16] });
  const eventSounds = Object.fromEntries([...firstEffects, ...LATER_EFFECTS.map(addEffect)]);
  const patterns = TUNE.lead.map((_, index) => [...channels.map((ids) => ids[index]!), drums]);
  return { sounds, songs: [{ id: 0, name: 'stroll', loop: 0, patterns }], eventSounds };
}

/** A sound for every event, and one song. */
export const STARTER_SOUNDTRACK = starterSoundtrack();
