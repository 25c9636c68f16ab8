// Usage: npm run bench -- [SECTION…] [--sets TEXT] [--scale X]
import { availableParallelism, cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { runScript } from '../support/setup-tools';
import { cores } from './sections/cores';
import { editor } from './sections/editor';
import { explorer } from './sections/explorer';
import { filter } from './sections/filter';
import { highDimensions } from './sections/high-dimensions';
import { manyFiles } from './sections/many-files';
import { memory } from './sections/memory';
import { csv, joins } from './sections/processes';
import { radius } from './sections/radius';
import { scaling } from './sections/scaling';
import { trees } from './sections/trees';
import { workers } from './sections/workers';

const SECTIONS = {
  trees,
  workers,
  radius,
  'high-dimensions': highDimensions,
  csv,
  joins,
  cores,
  scaling,
  filter,
  memory,
  editor,
  'many-files': manyFiles,
  explorer,
};

runScript(async () => {
  const { values, positionals } = parseArgs({
    options: { sets: { type: 'string', default: '' }, scale: { type: 'string', default: '1' } },
    allowPositionals: true,
  });
  const names = positionals.length > 0 ? positionals : Object.keys(SECTIONS);
  const unknown = names.find((name) => !Object.hasOwn(SECTIONS, name));
  if (unknown)
    throw new Error(`There is no section "${unknown}". Use ${Object.keys(SECTIONS).join(', ')}.`);

  const options = {
    scale: Number(values.scale),
    sets: (name: string) => new RegExp(values.sets).test(name),
  };
  console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.version}\n`);
  for (const name of names) for await (const table of SECTIONS[name](options)) console.log(table);
});
