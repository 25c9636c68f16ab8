import type { Accuracy } from '../analysis/explore/accuracy';
import type { Outcome } from '../analysis/explore/answers';
import type { Branch } from '../analysis/explore/branch';
import type { CellDrawing } from '../analysis/explore/cell-drawing';
import type { JoinLinks } from '../analysis/explore/join-links';
import type { LeafCharts } from '../analysis/explore/leaf-charts';
import type { PointPage } from '../analysis/explore/picture';
import type { Projection } from '../analysis/explore/projection';
import type { Shading } from '../analysis/explore/shading';
import type { RowSelection, TableReport } from '../analysis/explore/table-report';
import type { Trace } from '../analysis/explore/trace';
import type { VoronoiDrawing } from '../analysis/explore/voronoi-drawing';
import type { FoundRow } from '../analysis/lookup';
import type { Study } from '../analysis/study/types';
import type { DistanceUnit } from '../core/format-distance';
import type { Metric } from '../core/metric';
import type { SkippedRow } from '../table/types';
import type { FileState, Progress } from './file-state';
import type { Input, RequestName } from './panel-requests';

export type { Answer, Neighbor, Outcome, ShownRow } from '../analysis/explore/answers';
export type { NodeSummary } from '../analysis/explore/branch';
export type { Bar } from '../analysis/explore/leaf-charts';
export type { CellShape, Outline } from '../analysis/explore/outline';
export type { View } from '../analysis/explore/projection';
export type { TraceStep } from '../analysis/explore/trace';
export type { Bin, RankedRow } from '../analysis/explore/table-report';
export type { Question } from '../core/questions';
export type { JoinLinks, Study, VoronoiDrawing };
export type { AnalysisName, Input, QuestionName, RequestName, ToHost } from './panel-requests';
export type { Accuracy, CellDrawing, PointPage, Projection, Shading, Trace };

export type Target = Input<'trace'>['target'];
export type Search = Input<'trace'>['search'];

/** The reply to each question. Actions reply with nothing. */
export interface Replies {
  answers: Outcome[];
  accuracy: Accuracy;
  trace: Trace;
  rowLabel: string;
  matches: FoundRow[];
  skipped: SkippedRow[];
  projection: Projection;
  points: PointPage;
  shades: Shading;
  cells: CellDrawing;
  branch: Branch;
  leafCharts: LeafCharts;
  /** The metric is the searched file's. */
  report: TableReport & { metric: Metric };
  selection: RowSelection;
  /** Null where the picture does not show the columns that were joined. */
  links: JoinLinks | null;
  study: Study;
  voronoi: VoronoiDrawing;
}

export type Reply<Name extends RequestName> = Name extends keyof Replies ? Replies[Name] : void;

export interface PanelFile {
  uri: string;
  name: string;
  state: FileState;
  /** The columns and metric in words, once there is an index. */
  reading?: string;
  /** VS Code shows extensions neither the cursor nor the unsaved text of a file over 50 MB. */
  hiddenFromEditor: boolean;
}

/** The file that a join or a count searches. It has no version while it is being read. */
export interface OtherFile {
  name: string;
  version?: number;
  problem?: string;
}

export interface PanelSettings {
  neighbors: number;
  eps: number;
  distanceUnit: DistanceUnit;
}

export interface ShowRequest {
  targets?: Target[];
  section?: 'skipped' | 'study';
}

export type ToPanel =
  | { type: 'file'; file: PanelFile }
  | { type: 'other'; other?: OtherFile }
  | { type: 'settings'; settings: PanelSettings }
  | ({ type: 'show' } & ShowRequest)
  | { type: 'cursor'; rows: number[] }
  | ({ type: 'progress'; id: number } & Progress)
  | { type: 'reply'; id: number; output: unknown }
  /** With no message, the request was cancelled or the file has changed. */
  | { type: 'failure'; id: number; message?: string };
