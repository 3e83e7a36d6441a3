import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { chooseLevel, moveLevel, renameLevel } from '../../editor/actions/levels';
import { counted } from '../../model/edits/structure';
import { SCREEN_COLUMNS, SCREEN_ROWS } from '../../model/geometry';
import type { Level } from '../../model/project';
import { useApp, useEditor } from '../app/context';
import { CommandButton } from '../controls/CommandButton';
import { RowList } from './RowList';
import { Section } from './Section';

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

export function screenCount({ width, height }: Level): number {
  return Math.ceil(width / SCREEN_COLUMNS) * Math.ceil(height / SCREEN_ROWS);
}

export function LevelList(): ReactNode {
  const { editor } = useApp();
  const ids = useEditor(({ project }) => project.levels.map(({ id }) => id));
  const names = useEditor(({ project }) => project.levels.map(({ name }) => name));
  const notes = useEditor(({ project }) =>
    project.levels.map((level) => (level.bonus ? 'bonus' : counted(screenCount(level), 'screen'))),
  );
  const levelId = useEditor((state) => state.levelId);
  return (
    <Section
      name="Levels"
      className="list-section"
      tools={<CommandButton id="level.add" icon={Plus} className="bare small" />}
    >
      <RowList
        kind="level"
        rows={names.map((name, index) => ({
          index,
          name,
          note: notes[index],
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
