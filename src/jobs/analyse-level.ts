import { analyse, type AnalyseOptions, type AnalysisProgress, type LevelReport } from '../playtest/analysis';
import type { InLevel } from './games';
import type { JobContext } from './job';

/** The level report. When it is cancelled, it gives what it has found so far. */
export function analyseLevel(
  { project, level, ...options }: InLevel & Pick<AnalyseOptions, 'seconds' | 'lastRoute'>,
  { onTick, report, receiveMessages, isCancelled }: JobContext<AnalysisProgress>,
): Promise<LevelReport> {
  const onProgress = (progress: AnalysisProgress): Promise<void> => {
    report(progress);
    return receiveMessages();
  };
  return analyse(project, level, { ...options, onTick, onProgress, isCancelled });
}
