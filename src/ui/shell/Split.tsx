import { useEffect, useRef, type ReactNode } from 'react';
import { Group, useDefaultLayout } from 'react-resizable-panels';
import { preferences } from '../../storage/preferences';

interface Props {
  readonly id: string;
  readonly orientation: 'horizontal' | 'vertical';
  /** Sizes the panels for a window of another size. It is not called once the designer has moved a divider. */
  readonly refit: () => void;
  /** Whatever else `refit` goes by. It is called when this changes, too. */
  readonly fitsTo?: unknown;
  readonly children: ReactNode;
}

export function Split({ id, orientation, refit, fitsTo, children }: Props): ReactNode {
  const { defaultLayout, onLayoutChanged } = useDefaultLayout({
    id,
    storage: preferences,
    onlySaveAfterUserInteractions: true,
  });
  const isArranged = useRef(defaultLayout !== undefined);
  const fitted = useRef(fitsTo);
  useEffect(() => {
    // The group learns its own new size only as the frame is laid out.
    const refitSoon = (): void => void requestAnimationFrame(() => setTimeout(() => isArranged.current || refit()));
    if (fitted.current !== fitsTo) refitSoon();
    fitted.current = fitsTo;
    addEventListener('resize', refitSoon);
    return () => removeEventListener('resize', refitSoon);
  }, [refit, fitsTo]);
  return (
    <Group
      id={id}
      orientation={orientation}
      defaultLayout={defaultLayout}
      onLayoutChanged={(layout, meta) => {
        isArranged.current ||= meta.isUserInteraction;
        onLayoutChanged(layout, meta);
      }}
      resizeTargetMinimumSize={{ coarse: 16, fine: 5 }}
    >
      {children}
    </Group>
  );
}
