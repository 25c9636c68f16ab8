import { writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { figure } from '../../src/analysis/study/figures';
import { ROOT, runScript } from '../support/setup-tools';
import { tryAccuracy } from './claims/accuracy';
import { tryAnn } from './claims/ann';
import { tryDiagram } from './claims/diagram';
import { tryGrowth } from './claims/growth';
import { tryCrowdedPoints, tryKdTree } from './claims/kd-tree';
import { sectionOf, table } from './claims/page';
import { generatedSamples, realSamples, SETS_IN_WORDS } from './claims/sets';
import { compile } from './rig/peers';

const PAGE = 'docs/claims.md';

async function main(): Promise<void> {
  const { values } = parseArgs({
    options: { scale: { type: 'string', default: '1' }, out: { type: 'string', default: PAGE } },
  });
  const scale = Number(values.scale);
  if (!(scale >= 0.001 && scale <= 1)) throw new Error('--scale must be from 0.001 to 1.');
  const ann = compile(join(ROOT, 'test/bench/claims/ann.cpp'), '-lann');
  const [generated, real] = [generatedSamples(scale), realSamples()];
  const samples = [...generated, ...real];
  const findings = Object.entries({
    'errors and cells': () => tryAccuracy(samples),
    'kd-trees': () => [tryKdTree(samples), tryCrowdedPoints()],
    growth: () => tryGrowth(real, scale),
    ANN: () => tryAnn(samples, ann),
    'the AVD': () => tryDiagram(scale),
  }).flatMap(([name, run]) => {
    console.error(`${Math.round(process.uptime())} s: measuring ${name}`);
    return run();
  });

  const sizeOf = ({ points, space }): string => figure(points.length / space.dimension);
  const command = scale === 1 ? 'npm run claims' : `npm run claims -- --scale ${scale}`;
  const page = [
    '# The claims, tried',
    `\`${command}\` writes this page, verdicts included. It ran for ${Math.round(process.uptime())} s ` +
      `on ${cpus()[0].model} (${cpus().length} cores) with Node ${process.versions.node}. Counts and ` +
      'errors repeat from run to run; times do not. `nearby study FILE` measures your own points.',
    table(
      ['Claim', 'Verdict'],
      // The sections name the failures.
      findings.flatMap(({ verdicts }) =>
        verdicts.map(({ claim, verdict }) => [claim, verdict.split('. ')[0].replace(/\.$/, '')]),
      ),
    ),
    '## The sets',
    SETS_IN_WORDS,
    `Unless a table says otherwise, generated sets have ${sizeOf(generated[0])} points, and the files ` +
      `have: ${real.map((sample) => `${sample.name} ${sizeOf(sample)}`).join(', ')}. Queries are held ` +
      'out from the same set, and ask for one neighbor by Euclidean distance. Error is reported / ' +
      'true − 1. Bold figures go against their claim.',
    ...findings.flatMap(sectionOf),
  ].join('\n\n');
  writeFileSync(values.out, await format(page, { ...(await resolveConfig(PAGE)), filepath: PAGE }));
  console.error(`Wrote ${values.out}.`);
}

runScript(main);
