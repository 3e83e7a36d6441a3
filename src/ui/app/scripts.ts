import { adoptDefinitions } from '../../editor/actions/definitions';
import type { Editor } from '../../editor/editor';
import { currentLevel } from '../../editor/state';
import { runsScripts } from '../../model/scripts';
import type { Player } from '../../player/player';
import { scriptsKey, type Definitions } from '../../script/definitions';

/** Brings the types that scripts define from the game to the palette and the inspector. */
export function connectDefinitions({ editor, player }: { editor: Editor; player: Player }): void {
  let latest: Definitions | undefined;
  const adopt = (): void => {
    const { project, levelId } = editor.state;
    const level = currentLevel(editor.state);
    // With no scripts there may be no VM to say so.
    if (!runsScripts(project, level))
      adoptDefinitions(editor, { level: levelId, scripts: scriptsKey(project, level), types: [] });
    else if (latest) adoptDefinitions(editor, latest);
  };
  player.store.subscribe(({ frame }, before) => {
    if (!frame?.definitions || frame === before.frame) return;
    latest = frame.definitions;
    adopt();
  });
  // After the other listeners have seen this change, so that none sees two out of order.
  editor.store.subscribe(({ history }, before) => history !== before.history && queueMicrotask(adopt));
}
