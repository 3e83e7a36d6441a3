import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { LIMITS } from '../model/limits';
import { Refusal } from '../model/refusal';
import { isMissing } from './files';

/** Runs git in a folder, and gives what it printed. No shell reads the arguments. */
export async function git(folder: string, ...args: string[]): Promise<string> {
  try {
    return (await promisify(execFile)('git', ['-C', folder, ...args], { maxBuffer: LIMITS.fileBytes })).stdout;
  } catch (error) {
    if (isMissing(error)) throw new Refusal('Git is not installed.');
    throw new Refusal(`Git says: ${(error as { stderr?: string }).stderr?.trim() || 'it failed'}`);
  }
}
