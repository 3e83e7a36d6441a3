import { useEffect, useMemo, useState, type ReactNode } from 'react';
import type { Import } from '../../formats';
import type { Choices } from '../../formats/job';
import { flagByte } from '../../model/flags';
import type { Sprite } from '../../model/project';
import { useApp, usePage } from '../app/context';
import { Modal } from '../controls/Modal';
import { mergeImport, openAsNew } from './finish';
import { runImport, stopImporting } from './importer';
import type { GivenFiles, ChosenFiles, ImportRequest, ImportOutcome } from './request';
import { Preview } from './Preview';
import { Guesses, Missing, Report } from './sections';
import { SlicingFields } from './SheetPreview';
import './import.css';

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

/** Sprites that the import generates are numbered in order, so after another guess their names may mean other sprites. */
function withoutGeneratedSprites(solid: Choices['solid'] = {}): Choices['solid'] {
  return Object.fromEntries(Object.entries(solid).filter(([name]) => !/^merged-|-alt(-\d+)?$/.test(name)));
}

const DESTINATIONS = [
  { merges: false, label: 'As a new project', hint: 'The open project stays under File, Projects' },
  { merges: true, label: 'Into this project', hint: 'One step, which Undo takes back' },
];

/** What the dialog shows until something could be imported. */
function NoPreview({
  isReading,
  missing,
  warning,
}: {
  isReading: boolean;
  missing: readonly string[];
  warning: ReactNode;
}): ReactNode {
  if (isReading) return <p className="quiet">Reading…</p>;
  if (missing.length === 0) return warning;
  return (
    <>
      <p className="quiet">It names files that the browser can read only if you choose them.</p>
      <Missing names={missing} />
    </>
  );
}

function ImportForm({ files, extras }: ChosenFiles): ReactNode {
  const app = useApp();
  const name = nameOf(files);
  const [choices, setChoices] = useState<Choices>({});
  const [merges, setMerges] = useState<boolean>();
  const order = useMemo(
    (): ImportRequest => ({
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

  // The focused element is removed when the preview appears. The main button takes the focus, so that Enter imports.
  useEffect(() => {
    const dialog = document.activeElement;
    if (isReady && dialog?.matches('.dialog.import')) dialog.querySelector<HTMLElement>('[type=submit]')?.focus();
  }, [isReady]);

  const toggle = (sprite: Sprite): void => {
    const isSolid = choices.solid?.[sprite.name] ?? (sprite.flags & flagByte(shown!.project.flags, ['solid'])) !== 0;
    setChoices({ ...choices, solid: { ...choices.solid, [sprite.name]: !isSolid } });
  };
  const choose = (key: string, choice: string): void =>
    setChoices({
      ...choices,
      guesses: { ...choices.guesses, [key]: choice },
      solid: withoutGeneratedSprites(choices.solid),
    });
  const finish = (): boolean => {
    if (!isReady) return false;
    if (merges) {
      mergeImport(app, opened.part ?? opened.project, title);
    } else {
      const stem = opened.part ? opened.project.title : title.replace(/\.\w+$/, '');
      void openAsNew(app, opened.project, `${stem}.json`);
    }
    return true;
  };
  const destinations = (
    <div role="radiogroup" aria-label="Import as" className="import-as">
      {DESTINATIONS.map((destination) => (
        <label key={destination.label} title={destination.hint}>
          <input
            type="radio"
            name="as"
            checked={(merges ?? false) === destination.merges}
            onChange={() => setMerges(destination.merges)}
          />{' '}
          {destination.label}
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
            <Preview opened={shown} onToggle={shown.part && !shown.isExact ? toggle : undefined} />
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
      ) : (
        <NoPreview isReading={done !== order} missing={missing} warning={warning} />
      )}
    </Modal>
  );
}

export default function ImportDialog(): ReactNode {
  const handed = usePage(({ importing }) => importing);
  return handed && <ImportForm {...handed} />;
}
