// All that is loaded after the first paint.
export { openReplay, showTrap, solveLevel, solveWholeGame } from './actions';
export { Background } from './background';
export { findProblems } from '../../playtest/problems';
export { loadFontFor } from '../../render/extra-glyphs';
