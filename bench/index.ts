import { describeHardware, formatRows, isMiss, type Section } from './report';

/** `npm run bench -- NAME...` runs some of these. Each is loaded only when it runs. */
const SECTIONS: Record<string, Section> = {
  engine: async () => (await import('./engine')).measureEngine(),
  playtest: async () => (await import('./playtest')).measurePlaytest(),
  script: async () => (await import('./script')).measureScripts(),
  page: async () => (await import('./page')).measurePage(),
  light: async () => (await import('./light')).measureLight(),
  painter: async () => (await import('./painter')).measurePainter(),
  sprites: async () => (await import('./sprites')).measureSprites(),
  invaders: async () => (await import('./invaders')).measureInvaders(),
  sound: async () => (await import('./sound')).measureSound(),
  import: async () => (await import('./import')).measureImport(),
  endurance: async () => (await import('./endurance')).measureEndurance(),
  solver: async () => (await import('./solver')).measureSolver(),
  analyse: async () => (await import('./analyse')).measureAnalysis(),
  background: async () => (await import('./background')).measureBackground(),
  merge: async () => (await import('./merge')).measureMerge(),
  export: async () => (await import('./export')).measureExports(),
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(SECTIONS, name));
if (unknown !== undefined) {
  console.error(`There is no section "${unknown}". The sections are: ${Object.keys(SECTIONS).join(', ')}.`);
  process.exit(2);
}

console.log(describeHardware());
const names = asked.length > 0 ? asked : Object.keys(SECTIONS);
for (const name of names) {
  const rows = await SECTIONS[name]!();
  console.log(`\n${name}\n${formatRows(rows)}`);
  if (rows.some(isMiss)) process.exitCode = 1;
}
