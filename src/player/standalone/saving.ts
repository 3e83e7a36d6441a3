import type { Project } from '../../model/project';
import { firstLevel } from '../../model/world';
import { NO_SAVE, type Save } from '../../runtime/flow-state';
import { formatSave, parseSave } from '../../runtime/save-text';

export type GameStorage = Pick<Storage, 'getItem' | 'setItem'>;

const REFUSED = 'This browser does not let the game save. Your progress lasts until you close the page.';
const UNREADABLE =
  'Your saved game could not be read, so this is a new one. The old save has been set aside, not erased.';

/** The same for every build of a game. One from before games had ids is known by its title and first level. */
export function gameKey(project: Project): string {
  return project.id ?? JSON.stringify([project.title, firstLevel(project).id]);
}

/** A game's save and mute setting in the browser. No fault of the storage stops the game: `tell` hears of it, once. */
export class SaveSlot {
  private readonly key: string;
  private hasToldOfRefusal = false;
  /** The stored text as this page last saw it. Undefined while it could not be read, or not be set aside. */
  private known: string | null | undefined;

  /** `storage` is a function because even naming `localStorage` throws where it is refused. */
  constructor(
    project: Project,
    private readonly storage: () => GameStorage,
    private readonly tell: (message: string) => void,
  ) {
    this.key = `coyote-game ${gameKey(project)}`;
  }

  load(): Save {
    let save: Save | undefined;
    this.attempt((storage) => {
      const text = storage.getItem(`${this.key} save`);
      save = text === null ? undefined : parseSave(text);
      if (text !== null && !save) {
        this.setAside(storage, text);
        this.tell(UNREADABLE);
      }
      this.known = text;
    });
    return save ?? NO_SAVE;
  }

  store(save: Save): void {
    const text = formatSave(save);
    if (this.known === undefined || text === this.known) return;
    this.attempt((storage) => {
      // The game is open in another tab too, and was played there.
      const stored = storage.getItem(`${this.key} save`);
      if (stored !== null && stored !== this.known) storage.setItem(`${this.key} save of another tab`, stored);
      storage.setItem(`${this.key} save`, text);
      this.known = text;
    });
  }

  get isMuted(): boolean {
    let isMuted = false;
    this.attempt((storage) => (isMuted = storage.getItem(`${this.key} muted`) === 'true'));
    return isMuted;
  }

  set isMuted(isMuted: boolean) {
    this.attempt((storage) => storage.setItem(`${this.key} muted`, String(isMuted)));
  }

  private setAside(storage: GameStorage, text: string): void {
    for (let number = 1; ; number++) {
      const key = `${this.key} unreadable save ${number}`;
      if ((storage.getItem(key) ?? text) === text) return storage.setItem(key, text);
    }
  }

  private attempt(work: (storage: GameStorage) => void): void {
    try {
      work(this.storage());
    } catch {
      if (!this.hasToldOfRefusal) this.tell(REFUSED);
      this.hasToldOfRefusal = true;
    }
  }
}
