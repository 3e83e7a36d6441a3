/** What a whole game is showing. A `card` names the level and the lives left, before each life. */
export type Phase = 'title' | 'map' | 'card' | 'playing' | 'gameOver' | 'ending';
