import { readFile } from 'node:fs/promises';
import { writeCartridge } from '../src/formats/cartridge';
import { exportHtml } from '../src/formats/export/html';
import { writeLink } from '../src/formats/link';
import { readProject } from '../src/model/file/read';
import type { Project } from '../src/model/project';
import type { Row } from './report';

function withScript(project: Project, script: string, language = project.language): Project {
  return { ...project, language, script, levels: project.levels.map((level) => ({ ...level, script: '' })) };
}

export async function measureExports(): Promise<Row[]> {
  const file = await readFile('levels/meadow.json');
  const sample = readProject(file.toString());
  const baseline = { name: 'its project file', figure: file.length / 1000 };
  const row = (name: string, content: string | Uint8Array, target?: number): Row => ({
    name: `The sample game as ${name}`,
    figure: Buffer.byteLength(content) / 1000,
    unit: 'kB',
    baseline,
    target,
  });
  const page = (project: Project): Promise<string> =>
    exportHtml(project, (path) => readFile(`dist/editor/${path}`, 'utf8'));
  const unscripted = async (title: string): Promise<Row> => {
    const text = await readFile(`levels/${title.toLowerCase()}.json`, 'utf8');
    return {
      name: `${title} as a web page`,
      figure: Buffer.byteLength(await page(readProject(text))) / 1000,
      unit: 'kB',
      baseline: { name: 'its project file', figure: Buffer.byteLength(text) / 1000 },
      target: 300,
    };
  };
  return [
    await unscripted('Summit'),
    await unscripted('Isles'),
    row('a web page, without scripts', await page(withScript(sample, '')), 250),
    row('a web page, with TypeScript', await page(sample)),
    row('a web page, with Lua', await page(withScript(sample, 'printh(1)', 'lua'))),
    row('a link', await writeLink(sample, 'https://example.org')),
    row('a cartridge with a blank label', await writeCartridge(sample, new Uint8ClampedArray())),
  ];
}
