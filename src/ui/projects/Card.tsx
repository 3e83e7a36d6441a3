import { Trash2, TriangleAlert, type LucideIcon } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { putSurface } from '../canvas/images';
import { IconButton } from '../controls/IconButton';
import type { Preview } from './previews.worker';
import './projects.css';

export function Picture({ preview }: { preview: Preview | undefined }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    if (preview && 'bitmap' in preview) putSurface(canvas.current!, preview.bitmap, preview.palette);
  }, [preview]);
  if (!preview) return <span className="card-picture" />;
  return 'fault' in preview ? (
    <span className="card-picture card-fault" title={preview.fault}>
      <TriangleAlert size={18} />
      <span>{preview.fault}</span>
    </span>
  ) : (
    <span className="card-picture" style={{ background: preview.sky }}>
      <canvas ref={canvas} />
    </span>
  );
}

export function CardButton({
  icon: Icon,
  label,
  of,
  run,
}: {
  icon: LucideIcon;
  label: string;
  /** Tells a screen reader which card's button this is. */
  of: string;
  run: () => void;
}): ReactNode {
  return (
    <IconButton
      icon={Icon}
      size={14}
      className="bare small"
      label={`${label}: ${of}`}
      title={label}
      data-once
      onClick={run}
    />
  );
}

/** Deleting for good takes a second click, on a button that says so. A double click is not enough. */
export function DestroyButton({ of, run }: { of: string; run: () => void }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  return (
    <button
      type="button"
      className={`button small ${isAsking ? 'danger' : 'icon bare'}`}
      aria-label={isAsking ? undefined : `Delete: ${of}`}
      title="Delete for good"
      data-once
      onClick={() => (isAsking ? run() : setAsking(true))}
      onBlur={() => setAsking(false)}
    >
      {isAsking ? 'Delete for good' : <Trash2 size={14} />}
    </button>
  );
}
