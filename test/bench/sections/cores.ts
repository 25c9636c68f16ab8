import { inquireOfFiles } from '../../../src/worker/file-inquiry';
import { Inquiry } from '../../../src/worker/inquiry';
import { CORES, Pool } from '../../../src/worker/pool';
import { pointsCsv } from '../rig/csv-files';
import { nearby, timeProcess, WORKER } from '../rig/peers';
import { section, times } from '../rig/report';

const QUESTIONS = {
  'join -k 10': { kind: 'join', k: 10 },
  'count --radius 20': { kind: 'count', radius: 20 },
  'duplicates --tolerance 5': { kind: 'duplicates', tolerance: 5 },
  outliers: { kind: 'outliers', k: 6, sigma: 1 },
};

/** The best of three, with the file indexed already. */
async function timeAnswer(path: string, question, threads: number): Promise<number> {
  const pool = new Pool(WORKER, threads);
  const { pair } = await inquireOfFiles(pool, { path, choices: {} }, question, {});
  let best = Infinity;
  for (let run = 0; run < 3; run++) {
    const start = performance.now();
    await new Inquiry(pool, pair, question).answer();
    best = Math.min(best, (performance.now() - start) / 1000);
  }
  pool.dispose();
  return best;
}

export async function* cores({ scale }) {
  if (process.platform !== 'linux' || CORES < 2) return;
  const path = pointsCsv(1e6 * scale);
  const rows = [];
  for (const [command, question] of Object.entries(QUESTIONS)) {
    const answers = [await timeAnswer(path, question, 1), await timeAnswer(path, question, 2)];
    const whole = nearby(...command.split(' '), path, '-o', '/dev/null');
    const processes = ['0', '0,1'].map(
      (held) => timeProcess(['taskset', '-c', held, ...whole], 2).seconds,
    );
    const figures = [answers, processes].flatMap(([one, two]) => [one, two, times(one / two, 1.7)]);
    rows.push([command, ...figures]);
  }
  yield section(
    'Two cores against one',
    'Seconds for 1M rows: the answers alone, as the panel asks for them, and the whole process from file to file, held to its cores by `taskset`.',
    ['Command', 'Answers, one', 'Two', 'Speed (1.7×)', 'Process, one', 'Two', 'Speed (1.7×)'],
    rows,
  );
}
