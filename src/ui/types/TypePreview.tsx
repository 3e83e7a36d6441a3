import { Pause, Play, RotateCcw, Swords } from 'lucide-react';
import { useEffect, useMemo, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { currentLevel } from '../../editor/state';
import { ARENA_SCREEN, TypeArena } from '../../editor/type-arena';
import { compiledTypeOf } from '../../engine/entities';
import { hitPointsLeft } from '../../engine/traits/health';
import type { EntityType } from '../../model/entity-type';
import { BUTTON_NAMES, buttonBit, type Buttons } from '../../model/inputs';
import { TICKS_PER_SECOND } from '../../model/tuning';
import { createSurface } from '../../render/surface';
import { drawWorld } from '../../render/world-picture';
import { useEditor, usePage } from '../app/context';
import { putSurface } from '../canvas/images';
import { IconButton } from '../controls/IconButton';

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** After a stall it slows down rather than races to catch up. */
const MAX_TICKS_A_FRAME = 4;

function statusOf({ subject, scene }: TypeArena): string {
  if (scene.world.outcome === 'won') return 'The level is won';
  if (!subject) return 'Gone';
  return compiledTypeOf(scene, subject).hasHealth ? `Hit points: ${hitPointsLeft(subject)}` : '';
}

/** Runs the type in the real engine, and starts again with every change. */
export function TypePreview({ type, showsHitboxes }: { type: EntityType; showsHitboxes: boolean }): ReactNode {
  const project = useEditor((state) => state.project);
  const sky = useEditor((state) => currentLevel(state).sky);
  const keys = usePage((page) => page.keys);
  const arena = useMemo(() => new TypeArena(project, type, sky), [project, type, sky]);
  const [isPaused, setPaused] = useState(() => matchMedia('(prefers-reduced-motion: reduce)').matches);
  const [isPlayed, setPlayed] = useState(false);
  const [status, setStatus] = useState('');
  const canvas = useRef<HTMLCanvasElement>(null);
  const held = useRef<Buttons>(0);

  useEffect(() => arena.restart(isPlayed), [arena, isPlayed]);
  useEffect(() => {
    const target = canvas.current!;
    const surface = createSurface(...ARENA_SCREEN);
    let playedUntil = performance.now();
    let request = requestAnimationFrame(function frame(now) {
      playedUntil = Math.max(playedUntil, now - MAX_TICKS_A_FRAME * TICK_MS);
      for (; playedUntil < now; playedUntil += TICK_MS) if (isPlayed || !isPaused) arena.step(held.current);
      drawWorld(surface, arena.scene, { hitboxes: showsHitboxes });
      putSurface(target, surface, project.palette);
      setStatus(statusOf(arena));
      request = requestAnimationFrame(frame);
    });
    return () => cancelAnimationFrame(request);
  }, [arena, isPaused, isPlayed, project.palette, showsHitboxes]);

  const onKey = (event: KeyboardEvent): void => {
    const button = BUTTON_NAMES.find((name) => keys[name].includes(event.code));
    if (!button || event.key === 'Tab') return;
    event.preventDefault();
    held.current = event.type === 'keydown' ? held.current | buttonBit(button) : held.current & ~buttonBit(button);
    if (event.type === 'keydown' && !event.shiftKey) setPlayed(true);
  };
  const letGo = (): void => {
    held.current = 0;
    setPlayed(false);
  };
  return (
    <div className="type-preview">
      <canvas
        ref={canvas}
        width={ARENA_SCREEN[0]}
        height={ARENA_SCREEN[1]}
        role="application"
        aria-label={`Preview of ${type.name}. The game's keys play the hero`}
        tabIndex={0}
        onPointerDown={() => setPlayed(true)}
        onKeyDown={onKey}
        onKeyUp={onKey}
        onBlur={letGo}
      />
      <div className="row spaced">
        <IconButton
          icon={isPaused ? Play : Pause}
          label={isPaused ? 'Run the preview' : 'Pause the preview'}
          onClick={() => setPaused(!isPaused)}
        />
        <IconButton icon={RotateCcw} label="Restart the preview" onClick={() => arena.restart()} />
        <button type="button" className="button" disabled={!type.traits.includes('enemy')} onClick={() => arena.hit()}>
          <Swords size={14} /> Hit it
        </button>
        <span className="quiet" role="status">
          {status}
        </span>
      </div>
      <p className="quiet">
        {isPlayed
          ? 'You play the hero, with fireballs and every ability.'
          : 'Click the picture, or tab to it, and fight with the game’s keys.'}
      </p>
    </div>
  );
}
