import { Fragment, useMemo, useState, type ReactNode } from 'react';
import { durableProject } from '../../editor/state';
import { freeName } from '../../model/ids';
import { findLevel } from '../../model/lookup';
import type { Level, Project } from '../../model/project';
import type { Replay } from '../../model/replay';
import { screenOf } from '../../model/screen';
import type { Frame } from '../../player/protocol';
import { safeFileName } from '../../model/file-name';
import { toRgba } from '../../render/colours';
import { preferences } from '../../storage/preferences';
import { useApp, useSession, useEditor, useFindings } from '../app/context';
import { moveFocusByArrows } from '../controls/arrow-focus';
import { CheckField, ChoiceField, TextField } from '../controls/fields';
import { Modal } from '../controls/Modal';
import { findingsOf, type Findings } from '../playtest/findings';
import { KINDS } from './kinds';
import type { ExportKind, ExportRequest } from './makers';
import { Actions, Preview } from './Outcome';
import { useExport } from './use-export';
import './export.css';

const HOME = new URL('.', location.href).href;
const LOOPBACK = /^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])(:|\/|$)/;

function KindList({ chosen, onChoose }: { chosen: ExportKind; onChoose: (kind: ExportKind) => void }): ReactNode {
  return (
    <div role="group" aria-label="Formats" className="export-kinds" onKeyDown={moveFocusByArrows}>
      {Object.entries(KINDS).map(([kind, { label, heading, description, icon: Icon }]) => (
        <Fragment key={kind}>
          {heading && <p className="group-name">{heading}</p>}
          <button
            type="button"
            className="button bare"
            title={description}
            aria-pressed={kind === chosen}
            tabIndex={kind === chosen ? 0 : -1}
            onClick={() => onChoose(kind as ExportKind)}
          >
            <Icon size={16} /> {label}
          </button>
        </Fragment>
      ))}
    </div>
  );
}

/** A link to an editor on this computer is of no use to anyone else, so there the designer may name a hosted one. */
function SiteField({ site, onChange }: { site: string; onChange: (site: string) => void }): ReactNode {
  return (
    <>
      <TextField
        label="Site"
        hint="The address of a hosted Coyote"
        value={site}
        placeholder={HOME}
        onChange={onChange}
      />
      {LOOPBACK.test(site || HOME) && (
        <p className="warning">
          This link opens only on this computer. Give the address of a hosted Coyote, or share the web page.
        </p>
      )}
    </>
  );
}

/** The game's latest picture, or a blank one if it has none yet for this screen. */
function screenshotOf(project: Project, frame: Frame | undefined): Uint8ClampedArray {
  const { width, height } = screenOf(project);
  const isCurrent = frame?.screen.width === width && frame.screen.height === height;
  return isCurrent ? toRgba(frame.pixels, frame.palette, 'opaque') : new Uint8ClampedArray(width * height * 4);
}

/** The inputs by which the solver won the level as it is now. */
function routeOf(findings: Findings, levelId: string): string | undefined {
  const { value: solution, isStale } = findingsOf(findings, levelId).solution ?? {};
  return solution?.verdict === 'solved' && !isStale ? solution.inputs : undefined;
}

/** What can be filmed in a level: its replays, and then the solver's route. */
function playsOf(level: Level, route: string | undefined): Replay[] {
  if (route === undefined) return [...level.replays];
  const name = freeName(
    "The solver's route",
    level.replays.map((replay) => replay.name),
  );
  return [...level.replays, { name, outcome: 'won', coins: 0, ticks: 0, inputs: route, trace: '' }];
}

export default function ExportDialog(): ReactNode {
  const { editor, player } = useApp();
  const project = useEditor(durableProject);
  const fileStem = useSession(({ fileName }) => fileName.replace(/\.\w+$/, ''));
  // A game usually has a title long before its file has a name.
  const stem = (/^untitled( \d+)?$/.test(fileStem) && project.title.trim()) || fileStem;
  const [screenshot] = useState(() => screenshotOf(project, player.state.frame));
  const [kind, setKind] = useState<ExportKind>('page');
  const [levelId, setLevelId] = useState(editor.state.levelId);
  const [tilesOnly, setTilesOnly] = useState(false);
  const [wantsPlayTest, setWantsPlayTest] = useState(false);
  const [site, setSite] = useState(preferences.getItem('site') ?? '');
  // The solver may find its route while the dialog is open, which must not start another kind of export again.
  const route = useFindings((findings) => (kind === 'gif' ? routeOf(findings, levelId) : undefined));
  const plays = useMemo(() => playsOf(findLevel(project, levelId)!, route), [project, levelId, route]);
  const [playName, setPlayName] = useState('');
  const replay = plays.find(({ name }) => name === playName) ?? plays[0];
  const { label, description, ending, isOfLevel, mayBePlayTest = false } = KINDS[kind];
  const isPlayTest = mayBePlayTest && wantsPlayTest;

  const order = useMemo((): ExportRequest => {
    const name = isOfLevel ? `${stem}-${findLevel(project, levelId)?.name}` : stem;
    const fileName = safeFileName(isPlayTest ? `${name}-play-test` : name, ending);
    return {
      kind,
      project,
      levelId,
      fileName,
      screenshot,
      home: HOME,
      site: site || HOME,
      tilesOnly,
      isPlayTest,
      replay,
    };
  }, [kind, project, levelId, stem, screenshot, site, tilesOnly, isPlayTest, replay, ending, isOfLevel]);
  const result = useExport(order);
  const ready = typeof result === 'object' ? result : undefined;
  const chooseSite = (address: string): void => {
    preferences.setItem('site', address.trim());
    setSite(address.trim());
  };

  return (
    <Modal title="Share or export" className="export">
      <div className="export-body">
        <KindList chosen={kind} onChoose={setKind} />
        <div className="export-sheet">
          <h3>{label}</h3>
          <p className="quiet">{description}</p>
          {isOfLevel && (
            <ChoiceField
              label="Level"
              value={levelId}
              choices={project.levels.map(({ id, name }) => [id, name])}
              onChange={setLevelId}
            />
          )}
          {kind === 'gif' && replay && (
            <ChoiceField
              label="Play"
              value={replay.name}
              choices={plays.map(({ name }) => [name, name])}
              onChange={setPlayName}
            />
          )}
          {kind === 'picture' && (
            <CheckField label="Tiles only" hint="Without sky and entities" value={tilesOnly} onChange={setTilesOnly} />
          )}
          {mayBePlayTest && (
            <CheckField
              label="Play-test"
              hint="Records plays, for friends to download and send you"
              value={wantsPlayTest}
              onChange={setWantsPlayTest}
            />
          )}
          {isPlayTest && (
            <p className="quiet">
              It records each player's buttons in their own browser, tells them so, and sends nothing. Drop the files
              that they download on Coyote, to see where they died and quit.
            </p>
          )}
          {kind === 'link' && LOOPBACK.test(HOME) && <SiteField site={site} onChange={chooseSite} />}
          <div className="export-preview" aria-busy={!result}>
            {ready && <Preview kind={kind} ready={ready} />}
            {typeof result === 'string' && (
              <p role="alert" className="warning">
                {result}
              </p>
            )}
            {result === undefined && <p className="quiet">Working…</p>}
          </div>
          {ready?.report.map((line) => (
            <p key={line} className="quiet">
              {line}
            </p>
          ))}
          <div className="dialog-foot">{ready && <Actions kind={kind} ready={ready} />}</div>
        </div>
      </div>
    </Modal>
  );
}
