import { ChevronLeft, ChevronRight, Spline, type LucideIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Invader } from '../../generate/invader';
import { IconButton } from '../controls/IconButton';
import { InvaderPicture } from './InvaderPicture';
import { STAGES, STAGE_NAMES, StageView } from './StageView';

/** In px. */
const ROOM = 270;

/** The chosen invader, large: moving, or one stage at a time. */
export function Preview({ invader }: { invader: Invader }): ReactNode {
  const [step, setStep] = useState<number | null>(null);
  const stage = step === null ? undefined : STAGE_NAMES[step];
  const stepper = (label: string, by: number, icon: LucideIcon): ReactNode => (
    <IconButton
      icon={icon}
      label={label}
      onClick={() => setStep((step! + by + STAGE_NAMES.length) % STAGE_NAMES.length)}
    />
  );
  return (
    <div className="invader-preview">
      <div className="invader-large">
        {stage ? (
          <StageView invader={invader} stage={stage} room={ROOM} />
        ) : (
          <InvaderPicture invader={invader} room={ROOM - 15} />
        )}
      </div>
      <div className="row">
        <button
          type="button"
          className="button"
          title="Step through how it is made, with the vectors over the pixels"
          aria-pressed={stage !== undefined}
          onClick={() => setStep(stage ? null : 0)}
        >
          <Spline size={14} /> Stages
        </button>
        <span className="spacer" />
        {stage ? (
          <>
            {stepper('Previous stage', -1, ChevronLeft)}
            <span className="invader-step">{`${step! + 1}. ${stage}`}</span>
            {stepper('Next stage', 1, ChevronRight)}
          </>
        ) : (
          <span className="row spaced quiet">
            Actual size <InvaderPicture invader={invader} room={0} />
          </span>
        )}
      </div>
      <p className="quiet" aria-live="polite">
        {stage && STAGES[stage]}
      </p>
    </div>
  );
}
