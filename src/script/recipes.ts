import type { Language } from '../model/project';

/** A piece of script that works as it is, for the pane to insert. None sets `_update` or `_draw`, so they all work together. */
export interface Recipe {
  readonly name: string;
  readonly code: Readonly<Record<Language, string>>;
}

export const RECIPES: readonly Recipe[] = [
  {
    name: 'Lever and portal',
    code: {
      typescript: `// A lever turns its channel on, which opens the gates on it. A portal works while its channel is on.
define("lever", {
  sprite: "glowcap",
  fields: { channel: { kind: "channel", default: "red" } },
  touch(self) {
    channel(self.channel, true);
    burst(self.x + 8, self.y + 8, 21);
    self.visible = self.solid = false;
  },
});

define("portal", {
  size: [16, 32],
  fields: { channel: { kind: "channel", default: "red" }, target: { kind: "link" } },
  touch(self) {
    if (channel(self.channel)) warp(self.target);
  },
  draw(self) {
    const radius = channel(self.channel) ? 10 + 2 * sin(time()) : 3;
    circ(self.x + 8, self.y + 16, radius, 43);
  },
});
`,
      lua: `-- A lever turns its channel on, which opens the gates on it. A portal works while its channel is on.
define("lever", {
  sprite = "glowcap",
  fields = {channel = {kind = "channel", default = "red"}},
  touch = function(self)
    channel(self.channel, true)
    burst(self.x + 8, self.y + 8, 21)
    self.visible, self.solid = false, false
  end,
})

define("portal", {
  size = {16, 32},
  fields = {channel = {kind = "channel", default = "red"}, target = {kind = "link"}},
  touch = function(self)
    if (channel(self.channel)) warp(self.target)
  end,
  draw = function(self)
    local radius = channel(self.channel) and 10 + 2 * sin(time()) or 3
    circ(self.x + 8, self.y + 16, radius, 43)
  end,
})
`,
    },
  },
  {
    name: 'Boss',
    code: {
      typescript: `// Place a boss from the palette. Each stomp or fireball makes it faster, and the last one wins.
define("boss", {
  sprite: "shellback",
  traits: ["health", "walks", "falls", "stompable", "winsLevel", "enemy"],
  fields: { hitPoints: { default: 3, min: 1, max: 20 }, healthBar: ["boss", "above", "none"], turnsAtLedges: true },
  hit(self) {
    self.speed += 25;
    shake();
    burst(self.x + 8, self.y + 8, 18, hitPoints(self) > 0 ? 8 : 40);
  },
});
`,
      lua: `-- Place a boss from the palette. Each stomp or fireball makes it faster, and the last one wins.
define("boss", {
  sprite = "shellback",
  traits = {"health", "walks", "falls", "stompable", "winsLevel", "enemy"},
  fields = {hitPoints = {default = 3, min = 1, max = 20}, healthBar = {"boss", "above", "none"}, turnsAtLedges = true},
  hit = function(self)
    self.speed += 25
    shake()
    burst(self.x + 8, self.y + 8, 18, hitPoints(self) > 0 and 8 or 40)
  end,
})
`,
    },
  },
  {
    name: 'Hearts',
    code: {
      typescript: `// The hero has three hearts. Enemies and hazards take one, and only the last is his death.
let hearts = 3;
on("die", ({ cause, cancel }) => {
  if (cause !== "enemy" && cause !== "hazard") return;
  hearts -= 1;
  if (hearts === 0) return;
  cancel();
  shake();
  hero.vy = -200;
});

on("draw", () => {
  if (level.hero) print("♥".repeat(hearts), 8, 30, 18);
});
`,
      lua: `-- The hero has three hearts. Enemies and hazards take one, and only the last is his death.
local hearts = 3
on("die", function(event)
  if (event.cause != "enemy" and event.cause != "hazard") return
  hearts -= 1
  if (hearts == 0) return
  event.cancel()
  shake()
  hero.vy = -200
end)

on("draw", function()
  if (level.hero) print(string.rep("♥", hearts), 8, 30, 18)
end)
`,
    },
  },
  {
    name: 'Wind zone',
    code: {
      typescript: `// Place a wind from the palette, and drag its corner to size it.
define("wind", {
  traits: ["region"],
  fields: {
    width: { default: 4, min: 1, max: 64, unit: "cells" },
    height: { default: 4, min: 1, max: 64, unit: "cells" },
    push: { default: -500, min: -3000, max: 3000, step: 50, unit: "px/s²" },
    lift: { default: 0, min: -3000, max: 3000, step: 50, unit: "px/s²" },
  },
  update(self) {
    if (self.state !== "inside") return;
    hero.vx += self.push / 60;
    hero.vy -= self.lift / 60;
  },
});
`,
      lua: `-- Place a wind from the palette, and drag its corner to size it.
define("wind", {
  traits = {"region"},
  fields = {
    width = {default = 4, min = 1, max = 64, unit = "cells"},
    height = {default = 4, min = 1, max = 64, unit = "cells"},
    push = {default = -500, min = -3000, max = 3000, step = 50, unit = "px/s²"},
    lift = {default = 0, min = -3000, max = 3000, step = 50, unit = "px/s²"},
  },
  update = function(self)
    if (self.state != "inside") return
    hero.vx += self.push / 60
    hero.vy -= self.lift / 60
  end,
})
`,
    },
  },
  {
    name: 'Title screen',
    code: {
      typescript: `// In the project's script, this replaces the built-in title. Whole game shows it.
let isOnTitle = ownTitle();
if (isOnTitle) level.hero = level.hud = false;

on("update", () => {
  if (!isOnTitle) return;
  if (btnp("down") && canContinue()) newGame();
  if (!btnp("jump")) return;
  isOnTitle = false;
  level.hero = level.hud = true;
});

on("draw", () => {
  if (!isOnTitle) return;
  const centre = (text: string, y: number, colour: number) => print(text, view.width / 2 - text.length * 3, y, colour);
  cls(1);
  centre("MY GAME", view.height / 2 - 20, 20);
  if (time() % 1 < 0.7) centre("PRESS JUMP", view.height / 2 + 10, 7);
  if (canContinue()) centre("DOWN: NEW GAME", view.height / 2 + 24, 5);
});
`,
      lua: `-- In the project's script, this replaces the built-in title. Whole game shows it.
local is_on_title = ownTitle()
if (is_on_title) level.hero, level.hud = false, false

on("update", function()
  if (not is_on_title) return
  if (btnp("down") and canContinue()) newGame()
  if (not btnp("jump")) return
  is_on_title = false
  level.hero, level.hud = true, true
end)

on("draw", function()
  if (not is_on_title) return
  local function centre(text, y, colour) print(text, view.width / 2 - #text * 3, y, colour) end
  cls(1)
  centre("MY GAME", view.height / 2 - 20, 20)
  if (time() % 1 < 0.7) centre("PRESS JUMP", view.height / 2 + 10, 7)
  if (canContinue()) centre("DOWN: NEW GAME", view.height / 2 + 24, 5)
end)
`,
    },
  },
  {
    name: 'Glitch',
    code: {
      typescript: `// For a moment after a stomp or a hit, stray memory lands on the screen.
let glitchUntil = 0;
for (const event of ["stomp", "hurt", "die"] as const) on(event, () => (glitchUntil = time() + 0.4));

on("draw", () => {
  if (time() >= glitchUntil) return;
  for (let band = 0; band < 6; band++) {
    const row = 0x6000 + view.width * flr(rnd(view.height));
    memcpy(row, row + rnd(24), view.width * 12);
    memcpy(row + rnd(view.width), rnd(0x3000), rnd(600));
  }
});
`,
      lua: `-- For a moment after a stomp or a hit, stray memory lands on the screen.
glitch_until = 0
for event in all({"stomp", "hurt", "die"}) do
  on(event, function() glitch_until = time() + 0.4 end)
end

on("draw", function()
  if (time() >= glitch_until) return
  for band = 1, 6 do
    local row = 0x6000 + view.width * flr(rnd(view.height))
    memcpy(row, row + rnd(24), view.width * 12)
    memcpy(row + rnd(view.width), rnd(0x3000), rnd(600))
  end
end)
`,
    },
  },
];
