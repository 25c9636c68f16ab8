import type { Metric } from '../core/metric';

/** Where a table's bytes come from: a file on disk, the editor's text or a virtual file. */
export interface Source {
  /** The file's name, for messages and for what its extension suggests. */
  readonly name: string;
  readonly size: number;
  /** Up to `length` bytes. Throws once the file is no longer the one that was opened. */
  read(offset: number, length: number): Uint8Array;
}

/** What a person chose. Whatever is left out is guessed. */
export interface Choices {
  /** Names, or numbers from 1. Geographic coordinates are given as latitude, longitude. */
  columns?: string[];
  metric?: Metric;
  label?: string;
  encoding?: string;
}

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
