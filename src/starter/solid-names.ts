const BLOCK = /^(brick|block|half-block|ice|cannon-base|mud|conveyor-left|conveyor-right|trampoline|crumbling)$/;
const PIECE =
  /^(pipe|meadow|cavern|treetop|fortress)-(top|fill|bottom|thin|left|right|middle|narrow|slope|ceiling|under|over)(-[a-z]+)*$/;

/** Whether this is the name of a solid starter sprite. The editor asks as it starts, before the art itself is fetched. */
export function isSolidStarterName(name: string): boolean {
  return BLOCK.test(name) || PIECE.test(name);
}
