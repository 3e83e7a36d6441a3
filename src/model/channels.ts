/** The value of a channel field that is wired to nothing. */
export const NO_CHANNEL = '';

/** What a new key, lock, switch or gate is wired to. */
export const FIRST_CHANNEL = 'red';

export const MAX_CHANNEL_NAME = 32;
