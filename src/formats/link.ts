import { strToU8 } from 'fflate';
import type { Project } from '../model/project';
import { Refusal } from '../model/refusal';
import { buildOf } from '../playtest/plays/build';
import { toBase64 } from './export/packing';
import { readPayload, writePayload } from './payload';

/** Some browsers take no address longer than 1 MiB. */
const MAX_LINK_LENGTH = 1_000_000;
export const LINK_PREFIX = '#game=';
const PLAY_TEST_SUFFIX = '&play-test=';

const MESSAGES = {
  cutOff: 'The link is cut off. Chat and mail programs shorten long links: ask for it again in a file.',
  damaged: 'The link is damaged: it was changed on its way here. Ask for it again.',
};

function checkLength(length: number, advice = ''): void {
  if (length > MAX_LINK_LENGTH)
    throw new Refusal(`A link may have at most 1,000,000 characters, not ${length.toLocaleString('en')}.${advice}`);
}

/** The player's page on a site, given the address of its editor with or without a page or a last slash. */
export function playerAddress(site: string): string {
  const url = URL.canParse(site) ? new URL(site) : undefined;
  if (!url || !/^https?:$/.test(url.protocol))
    throw new Refusal('The address of a site starts with https://, as in https://example.org/coyote/.');
  return url.origin + url.pathname.replace(/\/([^/]*\.html)?$/i, '') + '/play.html';
}

/** Also true of a link whose fragment was lost on its way, so that the reader can say so. */
export function hasLink(text: string): boolean {
  return text.includes(LINK_PREFIX) || /^\s*https?:\/\/\S*\/play\.html/i.test(text);
}

/** The game is all in the fragment, which a browser sends to no server. */
export async function writeLink(project: Project, site: string, isPlayTest = false): Promise<string> {
  const address = playerAddress(site);
  const text = toBase64(await writePayload(project));
  const game = text.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  const link = address + LINK_PREFIX + game + (isPlayTest ? PLAY_TEST_SUFFIX + buildOf(project) : '');
  checkLength(link.length, ' Share this game as a web page or a cartridge.');
  return link;
}

/** A program that wraps lines leaves white space behind, and a quoted mail begins each line with ">". */
function unwrapped(text: string): string {
  return text.replace(/[\s>]|%(20|0a|0d)/gi, '');
}

/** The build that a play-test's link holds. An ordinary link's fragment has none. */
export function testedBuildOf(fragment: string): string | undefined {
  return unwrapped(fragment).split(PLAY_TEST_SUFFIX)[1]?.slice(0, 8);
}

/** Takes a link's fragment, with its `#`. */
export function readLink(fragment: string): Project {
  checkLength(fragment.length);
  if (!fragment.startsWith(LINK_PREFIX)) throw new Refusal('This link holds no game. Ask for the whole link again.');
  // What follows the link, such as a sentence's full stop, is ignored.
  const [text] = /^[\w-]*/.exec(unwrapped(fragment.slice(LINK_PREFIX.length)))!;
  // A cut-off link may end in a lone character, which holds no whole byte and which `atob` refuses.
  const whole = text.length % 4 === 1 ? text.slice(0, -1) : text;
  return readPayload(strToU8(atob(whole.replaceAll('-', '+').replaceAll('_', '/')), true), MESSAGES);
}
