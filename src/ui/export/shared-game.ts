// The script of `play.html`, where a link leads. It reads no storage, so the visitor's own work is out of its reach.
import { readLink, testedBuildOf } from '../../formats/link';
import { messageOf } from '../../model/refusal';
import { openStandalonePlayer } from '../../player/standalone';
import { showRefusal } from '../../player/standalone/layout';

function linkToEditor(textContent: string, title: string, fragment = ''): HTMLAnchorElement {
  return Object.assign(document.createElement('a'), { href: `./${fragment}`, textContent, title });
}

// Another game's link differs only in its fragment, which loads no page.
addEventListener('hashchange', () => location.reload());

try {
  openStandalonePlayer(readLink(location.hash), testedBuildOf(location.hash));
  document.querySelector('header')!.append(linkToEditor('Remix', 'Edit your own copy of this game', location.hash));
} catch (error) {
  showRefusal('This game cannot be played', messageOf(error)).append(linkToEditor('Open Coyote', 'Make a game'));
}
