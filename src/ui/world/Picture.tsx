import { useEffect, useRef, type CSSProperties, type ReactNode } from 'react';
import { toRgba } from '../../render/colours';
import type { Surface } from '../../render/surface';

interface Props {
  readonly surface: Surface;
  readonly palette: readonly string[];
  readonly className: string;
  /** Without it, the picture is decoration. */
  readonly label?: string;
  readonly style?: CSSProperties;
}

export function Picture({ surface, palette, label, ...rest }: Props): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const image = new ImageData(toRgba(surface.pixels, palette, 'opaque'), surface.width);
    canvas.current?.getContext('2d')?.putImageData(image, 0, 0);
  }, [surface, palette]);
  const role = label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true };
  return <canvas ref={canvas} width={surface.width} height={surface.height} {...role} {...rest} />;
}
