import type { Plugin } from 'vite';

const GENERATOR = /\/zod\/v4\/core\/(to-json-schema|json-schema-processors)\.js$/;

/**
 * Every zod schema can turn itself into a JSON Schema, so no bundler can drop that code. Only a test uses it, to write
 * `coyote.schema.json`, and the editor's first script is 6 kB smaller without it.
 */
export function noJsonSchema(): Plugin {
  return {
    name: 'coyote:no-json-schema',
    apply: 'build',
    transform(code, id) {
      if (!GENERATOR.test(id)) return null;
      const names = Array.from(code.matchAll(/^export (?:const|function) (\w+)/gm), ([, name]) => name);
      const leftOut = 'const leftOut = () => () => { throw new Error("JSON Schema is left out of this build."); };';
      return `${leftOut}\nexport { ${names.map((name) => `leftOut as ${name}`).join(', ')} };`;
    },
  };
}
