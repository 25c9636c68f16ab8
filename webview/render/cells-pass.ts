import type { CellDrawing, CellShape } from '../../src/protocol/panel';
import type { Pass } from './pen';

export function cellsPass({ splits, shrinks }: CellDrawing, opacity: number): Pass {
  return (pen) => {
    const strength = pen.lens.projection.kind === 'cloud' ? 0.6 * opacity : opacity;
    pen.stroke(splits, pen.theme.split, 1, 0.7 * strength);
    pen.stroke(shrinks, pen.theme.shrink, 1.5, strength);
  };
}

export function selectedCellPass(shape: CellShape): Pass {
  return (pen) => pen.cell(shape, pen.theme.visited, 0.2, 2);
}
