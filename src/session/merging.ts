// The part of the merge that a session needs. It is fetched when it is first needed, to keep the first paint light.
export { areRelated, mergeVersions } from '../model/merge';
export { mergeGitMarks } from '../model/merge/git-marks';
