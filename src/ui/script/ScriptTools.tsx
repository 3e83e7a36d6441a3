import { BookOpen } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import type { ReactNode } from 'react';
import { currentLevel } from '../../editor/state';
import { RECIPES } from '../../script/recipes';
import { useApp, useEditor, usePage } from '../app/context';
import { Select } from '../controls/fields';
import { MenuContent } from '../controls/menus';
import { LANGUAGE_CHOICES, chooseLanguage } from './language';

export default function ScriptTools(): ReactNode {
  const { page, editor, panes } = useApp();
  const scope = usePage(({ scriptScope }) => scriptScope);
  const [levelName, language] = useEditor((state) => [currentLevel(state).name, state.project.language] as const);
  const scopes = [
    ['level', levelName],
    ['project', 'All levels'],
  ] as const;
  const recipes = RECIPES.map(({ name, code }) => ({ label: name, run: () => panes.appendScript?.(code[language]) }));
  return (
    <>
      <DropdownMenu.Root modal={false}>
        <DropdownMenu.Trigger
          className="button bare script-recipes"
          aria-label="Recipes"
          title="Add a working piece of script"
        >
          <BookOpen size={14} />
          <span>Recipes</span>
        </DropdownMenu.Trigger>
        <MenuContent kit={DropdownMenu} entries={recipes} />
      </DropdownMenu.Root>
      <Select
        name="Which script"
        choices={scopes}
        value={scope}
        onChange={(scriptScope) => page.setState({ scriptScope })}
      />
      <span className="script-language">
        <Select
          name="Script language"
          choices={LANGUAGE_CHOICES}
          value={language}
          onChange={(chosen) => chooseLanguage(editor, chosen)}
        />
      </span>
    </>
  );
}
