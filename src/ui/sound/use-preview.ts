import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { useApp } from '../app/context';
import { previewOf, type SoundPreview, type PreviewState } from './preview';

export function usePreview(): SoundPreview {
  return previewOf(useApp());
}

export function usePreviewState<Slice>(select: (state: PreviewState) => Slice): Slice {
  return useStore(usePreview().store, useShallow(select));
}
