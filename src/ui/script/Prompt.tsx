import { ChevronRight } from 'lucide-react';
import { useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useApp, useEditor } from '../app/context';

const MAX_RECALLED = 100;
/** It outlives the pane, which is made anew each time its tab is chosen. */
const entered: string[] = [];

/** Evaluates a line in the game, which it pauses. Up and Down bring back earlier lines. */
export function Prompt(): ReactNode {
  const { player } = useApp();
  const language = useEditor(({ project }) => (project.language === 'lua' ? 'Lua' : 'TypeScript'));
  const [text, setText] = useState('');
  const stepsBack = useRef(0);
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.nativeEvent.isComposing || event.ctrlKey || event.metaKey) return;
    if (event.key === 'Enter' && text.trim() !== '') {
      if (entered.at(-1) !== text && entered.push(text) > MAX_RECALLED) entered.shift();
      player.evaluate(text);
      stepsBack.current = 0;
    } else if (event.key === 'ArrowUp' && stepsBack.current < entered.length) stepsBack.current++;
    else if (event.key === 'ArrowDown' && stepsBack.current > 0) stepsBack.current--;
    else return;
    event.preventDefault();
    setText(entered[entered.length - stepsBack.current] ?? '');
  };
  return (
    <label className="prompt" title="Runs in the paused game. Up and Down bring back earlier lines">
      <ChevronRight size={14} />
      <input
        aria-label="Evaluate in the paused game"
        placeholder={`${language} to run in the paused game, such as hero.x`}
        spellCheck={false}
        autoComplete="off"
        autoCapitalize="off"
        value={text}
        onChange={({ target }) => setText(target.value)}
        onKeyDown={onKeyDown}
      />
    </label>
  );
}
