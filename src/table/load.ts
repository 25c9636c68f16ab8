import { InputError } from '../core/errors';
import type { Monitor } from '../core/monitor';
import { sharedArray } from '../core/shared-array';
import { coordinateNames } from './column-choice';
import { type Division, gather } from './division';
import { AmbiguousNumber, listNames, NoReading, UnclosedQuote } from './errors';
import { soleMark } from './guess/decimal-marks';
import { mayBeUnquoted } from './guess/dialect';
import { STRAY_SHARE } from './guess/point-cells';
import { settleByWholeColumns } from './late-marks';
import { dropNoData, isNoDataMarker } from './no-data';
import { type Plan, planTable } from './plan';
import { readRows, skipReason, valuesOf } from './rows';
import { bodyOf, scanRange, type Scan } from './scan';
import { encodingOf } from './text/encoding';
import { dropTotals } from './totals';
import type { Choices, DecimalMark, Format, Source, Table } from './types';

export interface LoadedTable {
  table: Table;
  /** Rows × dimension, as the file has them. The first value of a skipped row is NaN. */
  values: Float64Array;
}

/** The rows, where several threads have read them already under the same choices. */
export interface Scanned {
  plan: Plan;
  division: Division;
  scans: Scan[];
}

export function loadTable(
  source: Source,
  choices: Choices,
  monitor: Monitor,
  scanned?: Scanned,
): LoadedTable {
  const { format, problem, labelColumn, alternatives } =
    scanned?.plan ?? planTable(source, choices);
  if (!format) throw new NoReading(problem);
  const { values, outOfRange, ...rows } = scanned
    ? gather(scanned.division, scanned.scans)
    : scanWhole(source, format, monitor);
  // The first accent may come after the sample. It is sought last, so that refusals stay quick.
  const encoding = encodingOf(source, choices.encoding, source.size, monitor);
  if (encoding !== format.dialect.encoding)
    return loadTable(source, { ...choices, encoding }, monitor);
  // The sample of a column of points can pass for degrees where the rest does not.
  if (format.pointCell && !choices.metric && outOfRange > STRAY_SHARE * rows.rowCount) {
    const columns = [format.names[format.reading.columns[0]]];
    return loadTable(source, { ...choices, encoding, columns, metric: 'euclidean' }, monitor);
  }
  const table: Table = {
    ...format,
    ...rows,
    labelColumn,
    alternatives,
    decimal: decimalOf(format),
    tallRows: toShared(rows.tallRows),
    tallRowEnds: toShared(rows.tallRowEnds),
    skipped: toShared([]),
    noData: [],
    endsWithTotals: false,
  };
  table.endsWithTotals = dropTotals(source, table, values);
  table.noData = dropNoData(values, table.dimension);
  table.skipped = toShared(rowsWithoutPoint(values, table.dimension));
  if (outOfRange > 1) refuseNonDegrees(source, table, values, outOfRange);
  if (table.skipped.length === table.rowCount) throw nothingUsable(source, table);
  return { table, values };
}

function scanWhole(source: Source, format: Format, monitor: Monitor): Scan {
  try {
    return scanRange(source, format, bodyOf(source, format), monitor);
  } catch (error) {
    if (error instanceof UnclosedQuote && mayBeUnquoted(source, format.dialect)) {
      format.dialect.quoted = false;
      return scanWhole(source, format, monitor);
    }
    if (!(error instanceof AmbiguousNumber)) throw error;
    settleByWholeColumns(source, format, format.reading.columns, monitor);
    return scanRange(source, format, bodyOf(source, format), monitor);
  }
}

function decimalOf({ columns, reading }: Format): DecimalMark {
  const ofCoordinates = soleMark(new Set(reading.columns.map((index) => columns[index].decimal)));
  return ofCoordinates ?? soleMark(new Set(columns.map(({ decimal }) => decimal))) ?? '.';
}

function rowsWithoutPoint(values: Float64Array, dimension: number): number[] {
  const rows: number[] = [];
  for (let row = 1; row * dimension <= values.length; row++) {
    if (Number.isNaN(values[(row - 1) * dimension])) rows.push(row);
  }
  return rows;
}

/** A few latitudes past 90 are typing errors. Many mean that the rest are no latitudes either. */
function refuseNonDegrees(
  source: Source,
  table: Table,
  values: Float64Array,
  outOfRange: number,
): void {
  const share = outOfRange / (outOfRange + table.rowCount - table.skipped.length);
  if (share <= 0.05) return;
  const examples = readRows(source, table, table.skipped.subarray(0, 1000))
    .map((cells) => valuesOf(table, cells))
    .filter(([latitude]) => Math.abs(latitude) > 90 && !isNoDataMarker(latitude));
  const swapped =
    examples.length > 1 &&
    examples.every(
      ([latitude, longitude]) => Math.abs(latitude) <= 360 && Math.abs(longitude) <= 90,
    ) &&
    values.every(
      (value, at) => at % 2 === 0 || Number.isNaN(values[at - 1]) || Math.abs(value) <= 90,
    );
  if (!swapped && (share <= 0.5 || examples.length === 0)) return;
  const names = listNames(coordinateNames(table));
  const advice = swapped
    ? 'Latitude and longitude look swapped: choose the columns in the other order.'
    : 'If they are not degrees, choose the euclidean metric.';
  throw new NoReading(
    `${outOfRange} rows of ${names} have a latitude past ±90, such as ${examples[0][0]}. ${advice}`,
  );
}

function nothingUsable(source: Source, table: Table): InputError {
  const names = listNames(coordinateNames(table));
  const reason = skipReason(table, readRows(source, table, [1])[0], 1);
  return new NoReading(
    `No row of ${source.name} has usable coordinates in ${names}. On line ${table.lines[0]}, ${reason}. ` +
      `Its columns are: ${listNames(table.names)}.`,
  );
}

function toShared(numbers: number[]): Uint32Array {
  const array = sharedArray(Uint32Array, numbers.length);
  array.set(numbers);
  return array;
}
