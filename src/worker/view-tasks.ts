import { type Dataset, searchedIndex } from '../analysis/dataset';
import { joinLinks } from '../analysis/explore/join-links';
import type { Projection } from '../analysis/explore/projection';
import { type Answered, type Bin, reportOn, selectRows } from '../analysis/explore/table-report';
import { drawVoronoi } from '../analysis/explore/voronoi-drawing';
import { csvLine, dialectOf, numberText } from '../analysis/export/csv';
import { studyIndex } from '../analysis/study/study';
import { studyTable } from '../analysis/study/study-table';
import type { Study } from '../analysis/study/types';
import type { Measures } from '../analysis/whole-table/measures';
import type { Pair } from '../analysis/whole-table/pairing';
import type { AvdData } from '../core/avd/avd-data';
import type { AvdOptions } from '../core/avd/avd-options';
import { buildIndexAvd } from '../core/avd/build-avd-data';
import type { Box } from '../core/box';
import type { Monitor } from '../core/monitor';

/** What the panel shows of results that the host keeps between requests. */
export const viewTasks = {
  reportOn,

  selectRows: (input: Answered & { range?: Omit<Bin, 'count'> }) => selectRows(input, input.range),

  joinLinks: (input: {
    dataset: Dataset;
    pair: Pair;
    measures: Measures;
    projection: Projection;
  }) => joinLinks(input.dataset, input.pair, input.measures, input.projection),

  study: ({ dataset, k }: { dataset: Dataset; k: number }, monitor: Monitor) =>
    studyIndex(searchedIndex(dataset), { k }, monitor),

  studyCsv({ dataset, study }: { dataset: Dataset; study: Study }): Uint8Array {
    const dialect = dialectOf(dataset.table);
    const { header, rows } = studyTable(study);
    const texts = rows.map((row) =>
      row.map((cell) => (typeof cell === 'string' ? cell : numberText(cell ?? NaN, dialect))),
    );
    return new TextEncoder().encode(
      [header, ...texts].map((cells) => csvLine(cells, dialect)).join(''),
    );
  },

  buildAvd: ({ dataset, options }: { dataset: Dataset; options: AvdOptions }, monitor: Monitor) =>
    buildIndexAvd(searchedIndex(dataset), options, monitor),

  drawVoronoi: (input: { dataset: Dataset; avd: AvdData; projection: Projection; window: Box }) =>
    drawVoronoi(input.dataset.index, input.avd, input.projection, input.window),
};
