import type { Metric } from '../core/metric';

/** Where a table's bytes come from: a file on disk, the editor's text or a virtual file. */
export interface Source {
  /** The file's name, for messages and for what its extension suggests. */
  readonly name: string;
  readonly size: number;
  /**
   * Up to `length` bytes, which may be put in `spare` to save memory. Throws once the file is no
   * longer the one that was opened.
   */
  read(offset: number, length: number, spare?: Uint8Array): Uint8Array;
}

/** What a person chose. Whatever is left out is guessed. */
export interface Choices {
  /** Names, or numbers from 1. Geographic coordinates are given as latitude, longitude. */
  columns?: string[];
  metric?: Metric;
  label?: string;
  encoding?: string;
  /** Settles numbers with two readings, such as 1,234. */
  decimal?: DecimalMark;
}

export type DecimalMark = '.' | ',';

/** One way to read a table as points. */
export interface Reading {
  /** Column indexes from 0. A single column may hold the whole point. */
  columns: number[];
  metric: Metric;
}

export interface Alternative extends Reading {
  /** Such as "dropoff_lat, dropoff_lon" or "X and Y as degrees". */
  description: string;
}

export interface SkippedRow {
  /** Rows and lines count from 1. */
  row: number;
  line: number;
  reason: string;
}

/** How bytes divide into records and cells. */
export interface Dialect {
  encoding: string;
  /** One space stands for any run of spaces and tabs; two for a tab or at least two spaces. */
  delimiter: string;
  quoted: boolean;
}

/** Which records are rows. */
export interface Layout {
  /** The byte and the line at which rows begin. */
  start: number;
  firstLine: number;
  /** The header's cells as written, if there is one. */
  header?: string[];
  /** The number of cells in a regular row. */
  width: number;
  /** Whether a first cell such as "#1" can be data. */
  startsWithText: boolean;
}

export type Axis = 'latitude' | 'longitude';

export interface NumberStyle {
  /** Undefined while nothing has settled it. */
  decimal?: DecimalMark;
  /** A unit that the column's numbers carry, such as "km" or "$". */
  unit?: string;
  /** Set where the column holds degrees. */
  axis?: Axis;
}

/** The columns that complete an angle whose degrees stand alone. */
export interface AngleParts {
  minutes?: number;
  seconds?: number;
  hemisphere?: number;
}

/** What the sample showed of a column. */
export interface Column extends NumberStyle {
  kind: 'number' | 'point' | 'text' | 'mixed' | 'empty';
  min: number;
  max: number;
  parts?: AngleParts;
}

/** Everything needed to read any row as a point. */
export interface Format {
  dialect: Dialect;
  layout: Layout;
  /** Unique display names. */
  names: string[];
  columns: Column[];
  reading: Reading;
  /** The number of values in a point. */
  dimension: number;
  /** Set where one cell holds the point. */
  pointCell?: { longitudeFirst: boolean };
  /** Set where latitude or longitude is written otherwise, such as in radians or degrees west. */
  unitsPerDegree?: number[];
}

/** A file that has been read: where its rows are, but none of their text. */
export interface Table extends Format {
  labelColumn?: number;
  alternatives: Alternative[];
  /** The file's own decimal mark, for writing numbers back. */
  decimal: DecimalMark;
  rowCount: number;
  /** By row − 1, the byte and the line at which the row starts. */
  offsets: Float64Array;
  lines: Uint32Array;
  /** The rows that hold line breaks, in order, and the last line of each. */
  tallRows: Uint32Array;
  tallRowEnds: Uint32Array;
  /** The rows without a usable point, in order. */
  skipped: Uint32Array;
  /** The values that stand for "no data", by position in the point. */
  noData: { position: number; value: number }[];
  endsWithTotals: boolean;
}
