import { useEffect, useMemo, useState, type ReactNode } from 'react';
import type { Import } from '../../formats';
import type { Meanings, Places } from '../../formats/meanings';
import { addImport, asNewProject, updateImport, type Earlier } from '../../formats/reimport';
import { withOverride } from '../../model/edits/lists';
import { ownValue } from '../../model/equality';
import { messageOf } from '../../model/refusal';
import type { App } from '../app/app';
import { useApp, useEditor, usePage } from '../app/context';
import { Modal } from '../controls/Modal';
import { Destinations } from './Destinations';
import { applyImport, asGameFrom, openAsNew, showArt } from './finish';
import { runImport, stopImporting } from './importer';
import { MeaningList, keyOfGuess } from './MeaningList';
import type { GivenFiles, ChosenFiles, Destination, ImportRequest, ImportOutcome } from './request';
import { Preview, type Correcting, type View } from './Preview';
import { Missing, Report } from './sections';
import { SlicingFields } from './SheetPreview';
import './import.css';

const NO_MEANINGS: Meanings = {};

interface Progress extends ImportOutcome {
  readonly order?: ImportRequest;
  /** The last that could be imported, which stays in view when a correction is refused. */
  readonly shown?: Import;
}

function useImport(order: ImportRequest): Progress {
  const [progress, setProgress] = useState<Progress>({ missing: [] });
  useEffect(() => {
    void runImport(order).then((outcome) =>
      setProgress(({ shown }) => ({ ...outcome, order, shown: outcome.opened ?? shown })),
    );
    return stopImporting;
  }, [order]);
  return progress;
}

/** The one file, or the folder that holds them all. */
function nameOf(files: GivenFiles): string | undefined {
  const tops = new Set([...files.keys()].map((path) => path.split('/')[0]!));
  return tops.size === 1 ? [...tops][0] : undefined;
}

async function finishImport(app: App, opened: Import, request: ImportRequest, title: string): Promise<void> {
  const { editor } = app;
  const { meanings = NO_MEANINGS, into, updates } = request;
  if (!into) {
    const stem = opened.part ? opened.project.title : title.replace(/\.\w+$/, '');
    const { openCount } = editor.state;
    await openAsNew(app, asGameFrom(opened, await asNewProject(opened, meanings)), `${stem}.json`);
    const isOpen = editor.state.openCount !== openCount;
    if (isOpen && opened.part && !opened.isExact) showArt(editor, opened.part.sprites, opened.part.levels[0]);
    return;
  }
  const before = editor.state.project;
  const { project } = await (updates === undefined
    ? addImport(before, opened, meanings, editor.newId)
    : updateImport(before, updates, opened, meanings, editor.newId));
  // An edit that was made meanwhile must not be lost.
  if (editor.state.project !== before) return finishImport(app, opened, request, title);
  applyImport(app, project, title, updates !== undefined);
}

function correctingWith(
  shown: Import,
  meanings: Meanings,
  change: (meanings: Meanings) => void,
  open: (key: string) => void,
): Correcting {
  return {
    places: meanings.places,
    onPlace(level, landmark, cell) {
      const places = (ownValue(meanings.places, level) ?? {}) as Places;
      const own = withOverride(places, landmark, cell && ([cell.x, cell.y] as const));
      change({ ...meanings, places: { ...meanings.places, [level]: own } });
    },
    onFind(sprites) {
      const labels = sprites.map(({ id }) => shown.spriteLabels?.get(id));
      const [guess] = labels.flatMap(
        (label) => shown.guesses.find((one) => one.isOneTile && one.label === label) ?? [],
      );
      if (guess) open(keyOfGuess(guess));
    },
  };
}

function ImportForm({ files, extras, picked }: ChosenFiles): ReactNode {
  const app = useApp();
  const name = nameOf(files);
  const project = useEditor((state) => state.project);
  const isReadOnly = useEditor((state) => state.isReadOnly);
  const [meanings, setMeanings] = useState(NO_MEANINGS);
  const [wanted, setDestination] = useState<Destination>();
  const [earlier, setEarlier] = useState<Earlier>();
  const [view, setView] = useState<View>();
  const [openRow, setOpenRow] = useState<string>();
  const destination = isReadOnly ? 'new' : (wanted ?? 'new');
  const into = destination === 'new' ? undefined : project;
  const updates = destination === 'update' ? earlier?.name : undefined;
  const { imports } = project;
  const order = useMemo(
    (): ImportRequest => ({ files, extras, meanings, title: name?.replace(/\.zip$/i, ''), imports, into, updates }),
    [files, extras, meanings, name, imports, into, updates],
  );
  const { order: done, opened, shown, fault, missing, mergeReport = [], earlier: found } = useImport(order);
  if (found && !earlier) {
    setEarlier(found);
    if (found.isAlike && meanings === NO_MEANINGS) setMeanings(found.meanings);
  }
  // Art is most often for the open project, and levels for a new one, unless the project has had them before.
  if (wanted === undefined && found?.isAlike) setDestination('update');
  else if (wanted === undefined && opened?.part?.levels.length === 0) setDestination('add');
  const title = name ?? shown?.project.title ?? `${files.size} files`;
  const isReady = done === order && opened && fault === undefined;

  // The focused element is removed when the preview appears. The main button takes the focus, so that Enter imports.
  useEffect(() => {
    const dialog = document.activeElement;
    if (isReady && dialog?.matches('.dialog.import')) dialog.querySelector<HTMLElement>('[type=submit]')?.focus();
  }, [isReady]);

  // Esc leaves the game, wherever the focus is, and only then the dialog with its corrections.
  useEffect(() => {
    if (view !== 'play') return undefined;
    const stopPlaying = ({ key }: KeyboardEvent): void => void (key === 'Escape' && setView('level'));
    addEventListener('keyup', stopPlaying);
    return () => removeEventListener('keyup', stopPlaying);
  }, [view]);

  const finish = (): boolean => {
    if (!isReady) return false;
    finishImport(app, opened, order, title).catch((error: unknown) =>
      app.editor.notify(`${title} was not imported. ${messageOf(error)}`, 'error'),
    );
    return true;
  };
  const chooseDestination = (chosen: Destination): void => {
    setDestination(chosen);
    if (chosen === 'update' && meanings === NO_MEANINGS) setMeanings(earlier!.meanings);
  };
  const hasLevels = Boolean(shown?.part?.levels.length) && !shown!.isExact;
  const hasMeanings = hasLevels || (shown?.guesses.length ?? 0) > 0;
  const filesToFind = <Missing names={missing} picked={picked} />;
  const warning = fault !== undefined && (
    <p role="alert" className="warning">
      {fault}
    </p>
  );

  return (
    <Modal
      title={`Import ${title}`}
      className={shown ? 'import' : ''}
      action={shown ? { label: 'Import', run: finish, isDisabled: !isReady } : undefined}
      extras={
        shown && <Destinations chosen={destination} canUpdate={earlier !== undefined} onChoose={chooseDestination} />
      }
      keepsEscape={view === 'play'}
      onClose={() => app.page.setState({ dialog: null, importing: null })}
    >
      {shown && (
        <div className="import-body" aria-busy={done !== order}>
          <div className="import-main">
            <Preview
              opened={shown}
              wanted={view}
              onView={setView}
              correcting={hasLevels ? correctingWith(shown, meanings, setMeanings, setOpenRow) : undefined}
            />
            {warning || <Report lines={[...mergeReport, ...shown.report]} />}
          </div>
          {(hasMeanings || missing.length > 0 || picked || shown.sheet) && (
            <div className="import-side">
              {filesToFind}
              {shown.sheet && (
                <SlicingFields
                  slicing={{ ...shown.sheet.slicing, ...meanings.slicing }}
                  onChange={(slicing) => setMeanings({ ...meanings, slicing })}
                />
              )}
              {hasMeanings && (
                <MeaningList
                  name={shown.name}
                  project={shown.project}
                  guesses={shown.guesses}
                  {...{ hasLevels, meanings }}
                  onChange={setMeanings}
                  open={openRow}
                  onOpen={setOpenRow}
                />
              )}
            </div>
          )}
        </div>
      )}
      {!shown && done !== order && <p className="quiet">Reading…</p>}
      {!shown && done === order && (
        <>
          {missing.length > 0 ? (
            <p className="quiet">It names files that the browser can read only if you choose them.</p>
          ) : (
            warning
          )}
          {filesToFind}
        </>
      )}
    </Modal>
  );
}

export default function ImportDialog(): ReactNode {
  const handed = usePage(({ importing }) => importing);
  return handed && <ImportForm {...handed} />;
}
