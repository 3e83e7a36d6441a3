/** What the page's commands can ask of the sound pane, which is loaded later than they are. */
export type SoundAction =
  | 'play'
  | 'addSound'
  | 'addSong'
  | 'up'
  | 'down'
  | 'octaveUp'
  | 'octaveDown'
  | 'mutate'
  | 'exportWav'
  | 'copy'
  | 'cut'
  | 'paste'
  | 'duplicate'
  | 'delete'
  | 'selectAll'
  | 'cancel';
