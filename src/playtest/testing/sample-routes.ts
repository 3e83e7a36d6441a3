/**
 * Inputs that win each level of `levels/meadow.json` from its start, by level name. None uses the run button, takes a
 * hit or holds a button for less than 12 ticks. The hero stays small, so they also play one after another.
 */
export const SAMPLE_ROUTES: Record<string, string> = {
  Meadow: [
    'right*312 right+jump*72 right*12 right+jump*72 left*12 right*36 right+jump*36 down*36 right*192 right+jump*96',
    'right*12 right+jump*48 right*12 right+jump*72 right*12 right+jump*108 right*12 right+jump*84 right*12',
    'right+jump*12 right*108 right+jump*132 right*12 right+jump*264 right*12',
  ].join(' '),
  Cavern: [
    'right*24 right+jump*168 right*12 right+jump*12 right*60 right+jump*48 right*12 right+jump*72 right*12',
    'right+jump*252 right*12 right+jump*132 -*12 right+jump*72 down*60 right+jump*12 right*24 left*60 left+jump*84',
    'left*12 left+jump*36 right*12 left+jump*108 left*12 left+jump*60 left*12 right+jump*12 left*108 left+jump*84',
    'left*12 left+jump*72 left*12 left+jump*12 left*48',
  ].join(' '),
  Treetops: [
    'right*144 -*72 right*48 right+jump*144 right*12 right+jump*36 right*12 right+jump*96 right*12 right+jump*48',
    'right*12 right+jump*60 right*12 right+jump*96 right*12 right+jump*84 right*12 right+jump*72 right*12',
    'right+jump*84 right*12 right+jump*36 right*12 right+jump*108 left*12 right+jump*36 right*12 right+jump*72',
    'right*12 right+jump*168 right*12 right+jump*12 right*48 right+jump*120 right*12',
  ].join(' '),
  Fortress: [
    'right*144 -*108 right+jump*12 right*84 -*24 right*24 -*36 right+jump*36 -*156 right*144 -*24 left*24',
    'right+jump*12 right*144 right+jump*12 right*60 jump*12 right*48 left*12 -*36 right+jump*48 -*108 right*60',
    'jump*12 right*12 -*48 right*36 right+jump*24 -*48 right*24 right+jump*12 right*48 -*12 right*12 -*60',
    'right+jump*12 right*132 right+jump*36 left+jump*12 jump*36 right+jump*24 jump*96 right*36 right+jump*108 -*24',
    'left*24 right*48 right+jump*36 -*72 right+jump*12 right*48 jump*12 right*24 right+jump*12 -*132 right*120 -*12',
    'right*12 -*72 right+jump*72 left*12 right*12 -*48 right*12 right+jump*60 -*48 right*48 -*12 left*12 -*48',
    'right+jump*12 right*72 -*24 right*24 jump*12 right+jump*12 -*84 right*108 right+jump*12 right*96 jump*12',
    'right*12 left*12 right*84',
  ].join(' '),
};
