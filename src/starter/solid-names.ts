/** Whether this is the name of a solid starter sprite. The editor asks as it starts, before the art itself is fetched. */
export function isSolidStarterName(name: string): boolean {
  return /^(brick|block|ice|cannon-base)$|^(pipe|meadow|cavern|treetop|fortress)-(top|fill|bottom|thin|left|right|middle|narrow)(-\w+)?$/.test(
    name,
  );
}
