import type { Language } from '../model/project';

/** A piece of script that works as it is, for the pane to insert. None sets `_update` or `_draw`, so they all work together. */
export interface Recipe {
  readonly name: string;
  readonly code: Readonly<Record<Language, string>>;
}

export const RECIPES: readonly Recipe[] = [
  {
    name: 'Switch and door',
    code: {
      typescript: `// Place a switch and some gates from the palette. It opens those on its channel.
define("gate", { sprite: "block", traits: ["block"], fields: { channel: 1 } });

define("switch", {
  sprite: "glowcap",
  fields: { channel: 1 },
  touch(self) {
    for (const gate of entities("gate")) {
      if (gate.channel === self.channel) gate.remove();
    }
    self.remove();
  },
});
`,
      lua: `-- Place a switch and some gates from the palette. It opens those on its channel.
define("gate", {sprite = "block", traits = {"block"}, fields = {channel = 1}})

define("switch", {
  sprite = "glowcap",
  fields = {channel = 1},
  touch = function(self)
    for gate in all(entities("gate")) do
      if (gate.channel == self.channel) gate:remove()
    end
    self:remove()
  end,
})
`,
    },
  },
  {
    name: 'Boss',
    code: {
      typescript: `// Place a boss from the palette. Each stomp makes it faster, and the last one wins.
define("boss", {
  sprite: "shellback",
  traits: ["walks", "falls", "enemy"],
  fields: { health: { default: 3, min: 0, max: 20 }, turnsAtLedges: true },
  stomp(self) {
    self.health = Math.max(self.health - 1, 0);
    self.speed += 25;
    if (self.health > 0) return;
    self.remove();
    win();
  },
});

on("draw", () => {
  if (!level.hero) return;
  for (const boss of entities("boss")) {
    const hearts = "♥".repeat(boss.health);
    print(hearts, boss.x + 8 - hearts.length * 3 - view.x, boss.y - 12 - view.y, 18);
  }
});
`,
      lua: `-- Place a boss from the palette. Each stomp makes it faster, and the last one wins.
define("boss", {
  sprite = "shellback",
  traits = {"walks", "falls", "enemy"},
  fields = {health = {default = 3, min = 0, max = 20}, turnsAtLedges = true},
  stomp = function(self)
    self.health = max(self.health - 1, 0)
    self.speed += 25
    if (self.health > 0) return
    self:remove()
    win()
  end,
})

on("draw", function()
  if (not level.hero) return
  for boss in all(entities("boss")) do
    local hearts = string.rep("♥", flr(boss.health))
    print(hearts, boss.x + 8 - boss.health * 3 - view.x, boss.y - 12 - view.y, 18)
  end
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
    name: 'Scene change',
    code: {
      typescript: `// A scene is a pair of functions. Choosing another pair changes it.
let scene: { update?(): void; draw?(): void } = {};
on("update", () => scene.update?.());
on("draw", () => scene.draw?.());

function showTitle() {
  level.hero = level.hud = false;
  scene = {
    update() {
      if (btnp("jump")) showPlay();
    },
    draw() {
      cls(1);
      print(level.name, view.width / 2 - level.name.length * 3, view.height / 2 - 20, 20);
      if (time() % 1 < 0.7) print("PRESS JUMP", view.width / 2 - 30, view.height / 2 + 10, 7);
    },
  };
}

function showPlay() {
  level.hero = level.hud = true;
  scene = {};
}

showTitle();
`,
      lua: `-- A scene is a pair of functions. Choosing another pair changes it.
local scene = {}
on("update", function() if scene.update then scene.update() end end)
on("draw", function() if scene.draw then scene.draw() end end)

function show_title()
  level.hero, level.hud = false, false
  scene = {
    update = function()
      if (btnp("jump")) show_play()
    end,
    draw = function()
      cls(1)
      print(level.name, view.width / 2 - #level.name * 3, view.height / 2 - 20, 20)
      if (time() % 1 < 0.7) print("PRESS JUMP", view.width / 2 - 30, view.height / 2 + 10, 7)
    end,
  }
end

function show_play()
  level.hero, level.hud = true, true
  scene = {}
end

show_title()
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
