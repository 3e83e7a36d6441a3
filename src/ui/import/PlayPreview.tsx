import { useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { BUTTON_NAMES, buttonBit } from '../../model/inputs';
import type { Level, Project } from '../../model/project';
import { screenOf } from '../../model/screen';
import { Clock } from '../../player/clock';
import { Controls } from '../../player/controls';
import { createSurface } from '../../render/surface';
import { Game } from '../../runtime/game';
import { usePage } from '../app/context';
import { putSurface } from '../canvas/images';

/** After a win or a death, the level stays in view for this long before it starts again. */
const TICKS_AFTER_END = 90;

/** Plays a level as it would be imported, without sound. An import has no scripts, so it can run on the page's thread. */
export function PlayPreview({ project, level }: { project: Project; level: Level }): ReactNode {
  const keys = usePage((page) => page.keys);
  const canvas = useRef<HTMLCanvasElement>(null);
  const controls = useRef<Controls>(null);

  useEffect(() => canvas.current!.focus(), []);
  useEffect(() => {
    const target = canvas.current!;
    const held = (controls.current = new Controls());
    const { width, height } = screenOf(project);
    const surface = createSurface(width, height);
    const clock = new Clock();
    let isShown = true;
    let ticksSinceEnd = 0;
    const play = (game: Game, now: number): void => {
      if (!isShown) return;
      for (let due = clock.ticksDue(now, 1); due > 0; due--) {
        game.step(held.takeTick() | held.gamepads.held());
        ticksSinceEnd = game.outcome === 'running' ? 0 : ticksSinceEnd + 1;
        if (ticksSinceEnd > TICKS_AFTER_END) game.restart();
      }
      game.draw(surface);
      putSurface(target, surface, project.palette);
      // What the picture shows, for tools that drive the page.
      Object.assign(target.dataset, { outcome: game.outcome, x: Math.round(game.world.hero.x) });
      requestAnimationFrame((next) => play(game, next));
    };
    void Game.create(project, { level: level.id }).then((game) => requestAnimationFrame((now) => play(game, now)));
    return () => void (isShown = false);
  }, [project, level]);

  const onKey = (event: KeyboardEvent): void => {
    const button = BUTTON_NAMES.find((name) => keys[name].includes(event.code));
    if (!button || event.key === 'Tab') return;
    event.preventDefault();
    if (event.type === 'keydown') controls.current!.press(event.code, buttonBit(button));
    else controls.current!.release(event.code);
  };
  return (
    <div className="import-view import-play">
      <canvas
        ref={canvas}
        role="application"
        aria-label={`Play ${level.name}. Esc stops`}
        tabIndex={0}
        onKeyDown={onKey}
        onKeyUp={onKey}
        onBlur={() => controls.current!.releaseAll()}
      />
    </div>
  );
}
