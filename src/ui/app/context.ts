import { createContext, useContext } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import type { EditorState } from '../../editor/state';
import type { PlayerState } from '../../player/player';
import type { Findings } from '../playtest/findings';
import type { App, PageState } from './app';
import type { SessionState } from '../../session/state';

// A component renders again only when what it selects differs, compared one level deep. Select no more than is shown:
// the editor's state changes on every move of the pointer, and the player's on every frame.

export const AppContext = createContext<App | null>(null);

export function useApp(): App {
  return useContext(AppContext)!;
}

export function useEditor<Slice>(select: (state: EditorState) => Slice): Slice {
  return useStore(useApp().editor.store, useShallow(select));
}

export function usePlayer<Slice>(select: (state: PlayerState) => Slice): Slice {
  return useStore(useApp().player.store, useShallow(select));
}

export function usePage<Slice>(select: (state: PageState) => Slice): Slice {
  return useStore(useApp().page, useShallow(select));
}

export function useFindings<Slice>(select: (state: Findings) => Slice): Slice {
  return useStore(useApp().findings, useShallow(select));
}

export function useSession<Slice>(select: (state: SessionState) => Slice): Slice {
  return useStore(useApp().session.store, useShallow(select));
}
