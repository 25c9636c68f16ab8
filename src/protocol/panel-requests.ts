import * as v from 'valibot';
import { SPLIT_RULES, STRATEGIES } from '../core/tree-options';

const finite = v.pipe(v.number(), v.finite());
const length = v.pipe(finite, v.minValue(0));
const whole = (least: number, most = 2 ** 31 - 1): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const row = whole(1);
const text = v.pipe(v.string(), v.maxLength(1 << 20));
const numbers = v.array(finite);
const nothing = v.object({});

const target = v.union([v.object({ row }), v.object({ at: text }), v.object({ values: numbers })]);
const targets = v.pipe(v.array(target), v.maxLength(100));
/** Without k, a search finds every row within the radius. */
const search = v.object({ k: v.optional(whole(1)), radius: v.optional(length), eps: length });
const projection = v.object({
  kind: v.picklist(['map', 'flat', 'cloud', 'columns', 'components']),
  axes: v.pipe(
    v.array(v.object({ column: whole(-1), direction: numbers, offset: finite })),
    v.minLength(2),
    v.maxLength(3),
  ),
});

const window = v.object({ lo: numbers, hi: numbers });
const asked = v.object({
  question: v.variant('kind', [
    v.object({ kind: v.literal('join'), k: whole(1), maxDistance: v.optional(length) }),
    v.object({ kind: v.literal('count'), radius: length }),
    v.object({ kind: v.literal('duplicates'), tolerance: length }),
    v.object({ kind: v.literal('outliers'), k: whole(1), sigma: length }),
  ]),
  /** Set where the file that was picked is searched, at this version. */
  other: v.optional(v.object({ version: whole(1), where: text })),
});
/** Each `run` is measured afresh. */
const study = v.object({ k: whole(1), run: finite });

/** What the panel asks about one version of a file. Each is the worker task of the same name. */
export const QUESTIONS = {
  answers: v.object({ targets, search, projection: v.optional(projection) }),
  accuracy: v.object({
    target,
    search,
    claim: v.object({ rows: v.array(row), distances: numbers, total: whole(0) }),
    bruteForce: v.boolean(),
  }),
  trace: v.object({ target, search, projection: v.optional(projection) }),
  rowLabel: v.object({ row }),
  matches: v.object({ text }),
  skipped: v.object({ limit: whole(1, 100_000) }),
  projection: v.object({
    view: v.union([v.picklist(['natural', 'components']), v.tuple([whole(0), whole(0)])]),
  }),
  points: v.object({ projection, from: whole(0), count: whole(1, 1 << 18) }),
  shades: v.object({ column: whole(0) }),
  cells: v.object({
    projection,
    depth: v.optional(whole(0)),
    window,
  }),
  branch: v.object({ node: whole(0), projection: v.optional(projection) }),
  leafCharts: nothing,
};

/** What the panel has the editor do. */
export const ACTIONS = {
  reveal: v.object({ row, focus: v.boolean() }),
  load: nothing,
  cancelLoad: nothing,
  chooseColumns: nothing,
  useAlternative: v.object({ index: whole(0) }),
  rebuild: v.object({
    strategy: v.picklist(STRATEGIES),
    split: v.picklist(SPLIT_RULES),
    bucketSize: whole(1),
  }),
  filter: v.object({ where: text }),
  copyResults: v.object({ targets, search }),
  exportResults: v.object({ targets, search }),
};

/** Requests that share long work, which the host keeps between them. */
export const ANALYSES = {
  pickOther: nothing,
  report: asked,
  /** Without a range of distances, the outliers. */
  selection: v.object({
    asked,
    range: v.optional(v.object({ least: length, most: v.optional(length) })),
  }),
  links: v.object({ asked, projection }),
  exportTable: asked,
  study,
  exportStudy: study,
  voronoi: v.object({
    options: v.object({ eps: length, representatives: whole(1) }),
    projection,
    window,
  }),
};

export type AnalysisName = keyof typeof ANALYSES;
export type QuestionName = keyof typeof QUESTIONS;
export type ActionName = keyof typeof ACTIONS;
export type RequestName = QuestionName | ActionName | AnalysisName;

const REQUESTS = { ...QUESTIONS, ...ACTIONS, ...ANALYSES };

export type Input<Name extends RequestName> = v.InferOutput<(typeof REQUESTS)[Name]>;

const toHost = v.variant('type', [
  v.object({ type: v.literal('ready') }),
  v.object({ type: v.literal('cancel'), id: whole(0) }),
  v.object({
    type: v.literal('request'),
    id: whole(0),
    name: v.picklist(Object.keys(REQUESTS) as RequestName[]),
    /** The version of the file that the panel shows, or 0 before there is one. */
    version: whole(0),
    input: v.unknown(),
  }),
]);

export type ToHost = v.InferOutput<typeof toHost>;

export function checkMessage(message: unknown): ToHost | undefined {
  const checked = v.safeParse(toHost, message);
  return checked.success ? checked.output : undefined;
}

/** Returns only the fields that the request has, and throws if one is missing or out of range. */
export function checkInput<Name extends RequestName>(name: Name, input: unknown): Input<Name> {
  return v.parse(REQUESTS[name], input);
}
