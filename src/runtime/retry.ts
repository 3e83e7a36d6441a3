import type { Buttons } from '../model/inputs';

/** Given with a tick's buttons in a whole game, it gives up the life. It comes from the pause menu, and is no button. */
export const RETRY: Buttons = 1 << 15;
