import { DEFAULTS, MOST_NEIGHBORS_EACH, type Question } from '../../core/questions';
import type { Metric } from '../../core/metric';
import type { OpenFile } from '../files/open-file';
import type { OpenFiles } from '../files/open-files';
import { pickOther } from '../whole-table/pick-other';
import { TableJob } from '../whole-table/table-job';
import { askConditions } from './filter';
import { askCount, askDistance, askNumber } from './prompts';
import { ready } from './ready';

const TITLES = {
  join: 'Join to nearest rows',
  count: 'Count rows within a radius',
  duplicates: 'Find duplicates',
  outliers: 'Find outliers',
};

/** Asks for a question's settings, one prompt each, and exports its answers. */
export async function askOfEveryRow(
  kind: Question['kind'],
  file: OpenFile,
  files: OpenFiles,
): Promise<void> {
  await ready(file);
  const title = TITLES[kind];
  const twoSided = kind === 'join' || kind === 'count';
  const searched = twoSided ? files.get(await pickOther(file, title)) : file;
  const hold = searched.hold();
  try {
    const question = await askQuestion(kind, (await ready(searched)).summary.metric);
    const where = twoSided ? await askConditions(searched, title) : '';
    await TableJob.export({ file, searched, where, question });
  } finally {
    hold.dispose();
  }
}

async function askQuestion(kind: Question['kind'], metric: Metric): Promise<Question> {
  const title = TITLES[kind];
  const askK = (prompt: string, k: number): Promise<number> =>
    askCount({ title, prompt, value: String(k) }, MOST_NEIGHBORS_EACH);
  switch (kind) {
    case 'join':
      return {
        kind,
        k: await askK('How many matches for each row', DEFAULTS.joinK),
        maxDistance: await askDistance(
          { title, prompt: 'The greatest distance of a match', placeHolder: 'No limit' },
          metric,
        ),
      };
    case 'count':
      return { kind, radius: await askDistance({ title, prompt: 'The radius' }, metric) };
    case 'duplicates': {
      const prompt = 'How far apart two duplicates may be';
      return {
        kind,
        tolerance: await askDistance({ title, prompt, value: String(DEFAULTS.tolerance) }, metric),
      };
    }
    case 'outliers':
      return {
        kind,
        k: await askK('How many neighbors make a row’s score', DEFAULTS.outlierK),
        sigma: await askNumber({
          title,
          prompt: 'How many standard deviations past the mean score an outlier is',
          value: String(DEFAULTS.sigma),
        }),
      };
  }
}
