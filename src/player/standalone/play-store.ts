import type { Play } from '../../playtest/plays/play';

/** Plays share a site's few megabytes of storage with saved games, which must never lack room. */
const MOST_STORED = { plays: 100, characters: 1_500_000 };

/** A game's recorded plays in the browser. Each has a key of its own, so that two tabs never write over each other. */
export class PlayStore {
  private readonly prefix: string;

  /** `storage` is a function because even naming `localStorage` throws where it is refused. */
  constructor(
    gameKey: string,
    private readonly storage: () => Storage,
  ) {
    this.prefix = `coyote-game ${gameKey} play `;
  }

  /** From the oldest to the latest. One that cannot be read is left out. */
  load(): Play[] {
    return this.entries().flatMap(([, text]) => {
      try {
        const play = JSON.parse(text) as Play | null;
        return typeof play?.inputs === 'string' ? [play] : [];
      } catch {
        return [];
      }
    });
  }

  /** The oldest plays make room for it. False if it could not be stored. */
  store(play: Play): boolean {
    const key = `${this.prefix}${play.began} ${play.id}`;
    const text = JSON.stringify(play);
    if (text.length > MOST_STORED.characters) return false;
    try {
      const others = this.entries().filter(([other]) => other !== key);
      let characters = text.length;
      for (const [index, [other, { length }]] of others.reverse().entries()) {
        characters += length;
        if (index + 1 >= MOST_STORED.plays || characters > MOST_STORED.characters) this.storage().removeItem(other);
      }
      this.storage().setItem(key, text);
      return true;
    } catch {
      return false;
    }
  }

  private entries(): [key: string, text: string][] {
    try {
      const storage = this.storage();
      const keys = Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? '');
      const own = keys.filter((key) => key.startsWith(this.prefix)).sort();
      return own.map((key) => [key, storage.getItem(key) ?? '']);
    } catch {
      return [];
    }
  }
}
