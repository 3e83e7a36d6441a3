import { JUMP, LEFT, RIGHT, RUN, type Buttons } from '../../model/inputs';

/** The moves worth trying for an ability that is used with the jump button. */
export const JUMP_MOVES: readonly Buttons[] = [RIGHT | RUN | JUMP, LEFT | RUN | JUMP, JUMP];
