import { CircleX, Plus } from 'lucide-react';
import { Suspense, lazy, type ReactNode } from 'react';
import { chooseLevel, moveLevel, renameLevel } from '../../editor/actions/levels';
import { findLevel } from '../../model/lookup';
import type { Level, Project } from '../../model/project';
import { screenInCells } from '../../model/screen';
import { counted } from '../../model/wording';
import { useApp, useEditor, useFindings } from '../app/context';
import { CommandButton } from '../controls/CommandButton';
import { brokenReplays, findingsOf } from '../playtest/findings';
import { RowList } from './RowList';
import { Section } from './Section';

// It needs the engine, which the first paint does not.
const Verdict = lazy(async () => ({ default: (await import('../playtest/Verdict')).Verdict }));

const MENU = [
  'level.rename',
  'level.duplicate',
  'level.resize',
  'level.settings',
  '-',
  'level.earlier',
  'level.later',
  '-',
  'level.delete',
];

export function screenCount(project: Project, { width, height }: Level): number {
  const screen = screenInCells(project);
  return Math.ceil(width / screen.width) * Math.ceil(height / screen.height);
}

/** The level's verdict once there is one, after a count of its broken replays. */
function LevelNote({ id, children }: { id: string; children: ReactNode }): ReactNode {
  const replays = useEditor(({ project }) => findLevel(project, id)?.replays ?? []);
  const [found, broken] = useFindings(
    (all) => [findingsOf(all, id).solution, brokenReplays(all, { id, replays }).length] as const,
  );
  return (
    <span className="level-note">
      {broken > 0 && (
        <span
          role="img"
          className="verdict bad"
          aria-label={counted(broken, 'broken replay')}
          title={counted(broken, 'broken replay')}
        >
          <CircleX size={13} />
          {broken}
        </span>
      )}
      {found && children !== 'bonus' ? (
        <Suspense fallback={children}>
          <Verdict levelId={id} found={found} />
        </Suspense>
      ) : (
        children
      )}
    </span>
  );
}

export function LevelList(): ReactNode {
  const { editor } = useApp();
  const ids = useEditor(({ project }) => project.levels.map(({ id }) => id));
  const names = useEditor(({ project }) => project.levels.map(({ name }) => name));
  const notes = useEditor(({ project }) =>
    project.levels.map((level) => (level.bonus ? 'bonus' : counted(screenCount(project, level), 'screen'))),
  );
  const levelId = useEditor((state) => state.levelId);
  return (
    <Section
      name="Levels"
      summary={names[ids.indexOf(levelId)]}
      className="list-section"
      tools={<CommandButton id="level.add" icon={Plus} className="bare small" />}
    >
      <RowList
        kind="level"
        rows={names.map((name, index) => ({
          index,
          name,
          note: <LevelNote id={ids[index]!}>{notes[index]}</LevelNote>,
          before: <span className="row-number">{index + 1}</span>,
        }))}
        chosen={ids.indexOf(levelId)}
        menu={MENU}
        onChoose={(index) => chooseLevel(editor, ids[index]!)}
        onRename={(index, name) => renameLevel(editor, ids[index]!, name)}
        onMove={(from, to) => moveLevel(editor, from, to)}
      />
    </Section>
  );
}
