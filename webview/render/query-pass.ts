import type { Metric } from '../../src/core/metric';
import type { Answer } from '../../src/protocol/panel';
import { ballOutline } from './ball';
import type { Pixel } from './lens';
import type { Pass, Pen } from './pen';

const MOST_LINKS = 60;
const MOST_LABELS = 20;
const LONGEST_LABEL = 24;

/** Each query, its neighbors and its search radius: the one asked for, or the last neighbor's. */
export function queryPass(
  answers: Answer[],
  metric: Metric,
  radius: number | undefined,
  shaded: boolean,
): Pass {
  return (pen) => {
    const { lens, theme } = pen;
    const labels: [string, Pixel][] = [];
    for (const { position, neighbors } of answers) {
      if (!position) continue;
      const reach = radius ?? neighbors.at(-1)?.distance ?? 0;
      pen.stroke(ballOutline(lens, metric, position, reach), theme.neighbor, 1, 0.75);
      const places = neighbors.map((neighbor) => neighbor.position ?? position);
      const links = places.slice(0, MOST_LINKS).map((place) => [...position, ...place]);
      pen.stroke(links, theme.neighbor, 1, 0.45);
      places.forEach((place, rank) => {
        const pixel = lens.toPixel(place);
        const size = places.length > MOST_LINKS ? 2.5 : 4;
        // Where the points have colors of their own, a ring leaves them in view.
        if (shaded) pen.ring(pixel, size + 1, theme.foreground);
        else pen.dot(pixel, size, theme.neighbor);
        if (rank < MOST_LABELS && neighbors[rank].distance > 0)
          labels.push([neighbors[rank].label, pixel]);
      });
    }
    for (const { position, origin } of answers) {
      if (!position) continue;
      markQuery(pen, position);
      if (origin) labels.unshift([origin.label, lens.toPixel(position)]);
    }
    drawLabels(pen, labels);
  };
}

/** A ringed dot, so that the query differs from its neighbors in shape as well as in color. */
export function markQuery(pen: Pen, position: number[]): void {
  const pixel = pen.lens.toPixel(position);
  pen.dot(pixel, 3.5, pen.theme.query);
  pen.ring(pixel, 7, pen.theme.query);
}

/** Earlier labels win: one that would cover a marked point or another label is left out. */
function drawLabels(pen: Pen, labels: [string, Pixel][]): void {
  const [leftEdge, rightEdge] = pen.lens.band();
  const taken = labels.map(([, [x, y]]) => ({ left: x - 3, right: x + 3, y }));
  for (const [label, [x, y]] of labels) {
    if (!pen.lens.shows([x, y])) continue;
    const text = label.length > LONGEST_LABEL ? `${label.slice(0, LONGEST_LABEL - 1)}…` : label;
    const { width } = pen.context.measureText(text);
    const left = [x + 10, x - 10 - width].find(
      (from) =>
        from > leftEdge &&
        from + width < rightEdge &&
        taken.every(
          (box) => Math.abs(box.y - y) > 11 || box.right < from || box.left > from + width,
        ),
    );
    if (left === undefined) continue;
    taken.push({ left: left - 4, right: left + width + 4, y });
    pen.text(text, [left, y], pen.theme.foreground);
  }
}
