import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { useApp } from '../app/context';
import { deckOf, type Deck, type DeckState } from './deck';

export function useDeck(): Deck {
  return deckOf(useApp());
}

export function useDeckState<Slice>(select: (state: DeckState) => Slice): Slice {
  return useStore(useDeck().store, useShallow(select));
}
