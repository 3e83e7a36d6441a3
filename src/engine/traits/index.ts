import type { TraitName } from '../../model/entity-type';
import { aims } from './aims';
import { block } from './block';
import { burns } from './burns';
import { chases } from './chases';
import { checkpoint } from './checkpoint';
import { collapses } from './collapses';
import { counter } from './counter';
import { door } from './door';
import { enemy } from './enemy';
import { falls } from './falls';
import { fires } from './fires';
import { flies } from './flies';
import { followsPath } from './follows-path';
import { gate } from './gate';
import { gem } from './gem';
import { goal } from './goal';
import { grants } from './grants';
import { health } from './health';
import { hops } from './hops';
import { hovers } from './hovers';
import { key } from './key';
import { leaps } from './leaps';
import { lock } from './lock';
import { marches } from './marches';
import { marksTrap } from './marks-trap';
import { patrols } from './patrols';
import { pickup } from './pickup';
import { plate } from './plate';
import { platform } from './platform';
import { prize } from './prize';
import { projectile } from './projectile';
import { pursues } from './pursues';
import { refills } from './refills';
import { region } from './region';
import { rewards } from './rewards';
import { room } from './room';
import { shell } from './shell';
import { sign } from './sign';
import { slams } from './slams';
import { snaps } from './snaps';
import { spring } from './spring';
import { start } from './start';
import { stompable } from './stompable';
import { sturdy } from './sturdy';
import { switchBlock } from './switch';
import { talks } from './talks';
import { walks } from './walks';
import { winsLevel } from './wins-level';
import type { Trait } from './trait';

/** The code of every trait that `model/traits.ts` declares. */
export const TRAIT_CODE: Readonly<Record<TraitName, Trait>> = {
  start,
  goal,
  checkpoint,
  door,
  sign,
  region,
  room,
  marksTrap,
  walks,
  falls,
  hops,
  flies,
  hovers,
  marches,
  enemy,
  stompable,
  sturdy,
  shell,
  snaps,
  fires,
  burns,
  block,
  prize,
  pickup,
  grants,
  refills,
  spring,
  platform,
  followsPath,
  collapses,
  aims,
  chases,
  health,
  leaps,
  patrols,
  projectile,
  pursues,
  rewards,
  slams,
  winsLevel,
  key,
  lock,
  switch: switchBlock,
  plate,
  gate,
  counter,
  gem,
  talks,
};
