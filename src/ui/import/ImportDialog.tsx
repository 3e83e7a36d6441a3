import { useEffect, useMemo, useState, type ReactNode } from 'react';
import type { Import } from '../../formats';
import type { Choices } from '../../formats/job';
import { flagByte } from '../../model/flags';
import type { Sprite } from '../../model/project';
import { useApp, usePage } from '../app/context';
import { Modal } from '../controls/Modal';
import { mergeImport, openAsNew } from './finish';
import { runImport, stopImporting, type GivenFiles, type Handed, type Order, type Outcome } from './importer';
import { Preview } from './Preview';
import { Guesses, Missing, Report } from './sections';
import { SlicingFields } from './SheetPreview';
import './import.css';

interface Progress extends Outcome {
  readonly order?: Order;
  /** The last that could be imported, which stays in view when a correction is refused. */
  readonly shown?: Import;
}

function useImport(order: Order): Progress {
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

/** Sprites that the import made up are named in order, so a word on one does not outlast other guesses. */
function lasting(solid: Choices['solid'] = {}): Choices['solid'] {
  return Object.fromEntries(Object.entries(solid).filter(([name]) => !/^merged-|-alt(-\d+)?$/.test(name)));
}

function ImportForm({ files, extras }: Handed): ReactNode {
  const app = useApp();
  const name = nameOf(files);
  const [choices, setChoices] = useState<Choices>({});
  const [merges, setMerges] = useState<boolean>();
  const order = useMemo(
    (): Order => ({
      files,
      extras,
      choices,
      title: name?.replace(/\.zip$/i, ''),
      into: merges ? app.editor.state.project : undefined,
    }),
    [files, extras, choices, name, merges, app],
  );
  const { order: done, opened, shown, fault, missing, mergeReport = [] } = useImport(order);
  // Art is most often for the open project, and levels for a new one.
  if (merges === undefined && opened?.part?.levels.length === 0) setMerges(true);
  const title = name ?? shown?.project.title ?? `${files.size} files`;
  const isReady = done === order && opened && fault === undefined;

  // What had the focus goes when the preview comes. The main button takes it, so that Enter imports.
  useEffect(() => {
    const dialog = document.activeElement;
    if (isReady && dialog?.matches('.dialog.import')) dialog.querySelector<HTMLElement>('[type=submit]')?.focus();
  }, [isReady]);

  const toggle = (sprite: Sprite): void => {
    const isSolid = choices.solid?.[sprite.name] ?? (sprite.flags & flagByte(shown!.project.flags, ['solid'])) !== 0;
    setChoices({ ...choices, solid: { ...choices.solid, [sprite.name]: !isSolid } });
  };
  const choose = (key: string, choice: string): void =>
    setChoices({ ...choices, guesses: { ...choices.guesses, [key]: choice }, solid: lasting(choices.solid) });
  const finish = (): boolean => {
    if (!isReady) return false;
    if (merges) mergeImport(app, opened.part ?? opened.project, title);
    else
      void openAsNew(app, opened.project, `${opened.part ? opened.project.title : title.replace(/\.\w+$/, '')}.json`);
    return true;
  };
  const destinations = (
    <div role="radiogroup" aria-label="Import as" className="import-as">
      {['As a new project', 'Into this project'].map((label, index) => (
        <label
          key={label}
          title={index ? 'One step, which Undo takes back' : 'The open project stays under File, Projects'}
        >
          <input
            type="radio"
            name="as"
            checked={Number(merges ?? false) === index}
            onChange={() => setMerges(index > 0)}
          />{' '}
          {label}
        </label>
      ))}
    </div>
  );
  const hasSide = shown && (shown.guesses.length + missing.length > 0 || shown.sheet);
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
      extras={shown && destinations}
      onClose={() => app.page.setState({ dialog: null, importing: null })}
    >
      {shown ? (
        <div className="import-body" aria-busy={done !== order}>
          <div className="import-main">
            <Preview opened={shown} onToggle={shown.part && toggle} />
            {warning || <Report lines={[...mergeReport, ...shown.report]} />}
          </div>
          {hasSide && (
            <div className="import-side">
              {missing.length > 0 && <Missing names={missing} />}
              {shown.sheet && (
                <SlicingFields
                  slicing={{ ...shown.sheet.slicing, ...choices.slicing }}
                  onChange={(slicing) => setChoices({ ...choices, slicing, solid: {} })}
                />
              )}
              <Guesses guesses={shown.guesses} chosen={choices.guesses ?? {}} onChoose={choose} />
            </div>
          )}
        </div>
      ) : done !== order ? (
        <p className="quiet">Reading…</p>
      ) : missing.length > 0 ? (
        <>
          <p className="quiet">It names files that the browser can read only if you choose them.</p>
          <Missing names={missing} />
        </>
      ) : (
        warning
      )}
    </Modal>
  );
}

export default function ImportDialog(): ReactNode {
  const handed = usePage(({ importing }) => importing);
  return handed && <ImportForm {...handed} />;
}
