import { max } from 'd3-array';
import { format } from 'd3-format';
import type { VNode } from 'preact';
import type { Study } from '../../../src/protocol/panel';
import type { Series } from '../chart-parts';
import { bytesText, count } from '../words';
import { LogChart } from './log-chart';

const figure = format(',.3~r');
const share = format('.3~p');

type SweepRow = Study['sweep']['rows'][number];
type Cost = Study['structures']['rows'][number] | NonNullable<Study['spaceTime']>['rows'][number];
type Column<Row> = [
  title: string,
  value: (row: Row) => number | null,
  text?: (value: number) => string,
];

const SWEEP_COLUMNS: Column<SweepRow>[] = [
  ['µs', (row) => row.priority.microseconds],
  ['Cells', (row) => row.priority.cells],
  [
    'Bound',
    (row) => row.cellBound,
    (bound) => (bound < 1e6 ? count(bound) : bound.toExponential(1)),
  ],
  ['Points', (row) => row.priority.points],
  ['Mean error', (row) => row.priority.meanError, share],
  ['Largest', (row) => row.priority.largestError, share],
  ['Rank error', (row) => row.priority.meanRankError],
  ['Exact', (row) => row.priority.exactShare, share],
];

const COST_COLUMNS: Column<Cost>[] = [
  ['Build ms', (row) => row.buildMilliseconds],
  ['Height', (row) => row.height],
  ['Memory', (row) => row.bytes, bytesText],
  ['Query µs', (row) => row.search.microseconds],
];

export function StudyReport({ sweep, structures, spaceTime, notes }: Study): VNode {
  const byEps = (
    name: string,
    className: string,
    value: (row: SweepRow) => number | null,
  ): Series => ({
    name,
    className,
    points: sweep.rows.map((row) => [row.eps, value(row)]),
  });
  const [exact] = sweep.rows;
  return (
    <>
      <h3>What ε buys</h3>
      <div class="study-charts">
        <LogChart
          title="Query time, µs"
          xTitle="ε"
          series={[
            byEps('priority', 'visited', (row) => row.priority.microseconds),
            byEps('depth first', 'best', (row) => row.depthFirst.microseconds),
            {
              ...byEps('exact, depth first', 'stop', () => exact.depthFirst.microseconds),
              bare: true,
            },
          ]}
        />
        <LogChart
          title="Visited by priority search"
          xTitle="ε"
          series={[
            byEps('cells', 'visited', (row) => row.priority.cells),
            byEps('points', 'best', (row) => row.priority.points),
            { ...byEps('bound on cells', 'stop', (row) => row.cellBound), bare: true },
          ]}
        />
        <LogChart
          title="Real error"
          xTitle="ε"
          series={[
            byEps('mean', 'visited', (row) => row.priority.meanError),
            byEps('largest', 'best', (row) => row.priority.largestError),
            { ...byEps('ε', 'stop', (row) => row.eps), bare: true },
          ]}
        />
      </div>
      <Grid title="ε" rows={sweep.rows} nameOf={(row) => String(row.eps)} columns={SWEEP_COLUMNS} />

      <h3>Trees and a scan</h3>
      <Grid<Cost>
        title="Structure"
        rows={structures.rows}
        nameOf={(row) => row.name}
        columns={COST_COLUMNS}
      />

      {spaceTime && (
        <>
          <h3>Space against time, at ε = {spaceTime.eps}</h3>
          <div class="study-charts">
            <LogChart
              title="Query time, µs"
              xTitle="megabytes"
              series={[
                {
                  name: 'AVDs',
                  className: 'visited',
                  points: spaceTime.rows.filter((row) => row.representatives).map(spaceAndTime),
                },
                {
                  name: 'the tree',
                  className: 'best',
                  points: spaceTime.rows.filter((row) => !row.representatives).map(spaceAndTime),
                },
                {
                  name: 'M·T² constant',
                  className: 'stop',
                  bare: true,
                  points: spaceTime.curve.map(({ bytes, microseconds }) => [
                    bytes / 1e6,
                    microseconds,
                  ]),
                },
              ]}
            />
          </div>
          <Grid<Cost>
            title="Structure"
            rows={spaceTime.rows}
            nameOf={(row) => row.name}
            columns={COST_COLUMNS}
          />
        </>
      )}
      {notes.map((note) => (
        <p class="muted">{note}</p>
      ))}
    </>
  );
}

function spaceAndTime({ bytes, search }: Cost): [number, number] {
  return [bytes / 1e6, search.microseconds];
}

interface GridProps<Row> {
  title: string;
  rows: Row[];
  nameOf: (row: Row) => string;
  columns: Column<Row>[];
}

/** A table whose cells are also bars, each against the greatest of its column. */
function Grid<Row>({ title, rows, nameOf, columns }: GridProps<Row>): VNode {
  return (
    <div class="overflowing">
      <table class="grid">
        <thead>
          <tr>
            <th>{title}</th>
            {columns.map(([name]) => (
              <th class="numeric">{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr>
              <th scope="row">{nameOf(row)}</th>
              {columns.map(([, valueOf, text = figure]) => {
                const value = valueOf(row);
                return (
                  <td
                    class="numeric barred"
                    style={{ '--share': `${(100 * (value ?? 0)) / (max(rows, valueOf) || 1)}%` }}
                  >
                    {value === null ? '–' : text(value)}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
