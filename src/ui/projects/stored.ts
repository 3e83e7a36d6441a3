import { useEffect, useState } from 'react';
import { messageOf } from '../../model/refusal';
import { watchStorage } from '../../storage/database';

/** What `read` gives, afresh after each write by any tab. Until there is something, a text to show in its place. */
export function useStored<Item>(read: () => Promise<Item[]>): Item[] | string {
  const [items, setItems] = useState<Item[] | string>('Looking…');
  useEffect(() => {
    const refresh = (): void =>
      void read().then(setItems, (error) => setItems(`The browser's storage could not be read. ${messageOf(error)}`));
    refresh();
    return watchStorage(refresh);
  }, [read]);
  return items;
}
