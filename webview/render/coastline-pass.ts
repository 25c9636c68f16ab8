import { mesh } from 'topojson-client';
import type { Topology } from 'topojson-specification';
import coarseLand from 'world-atlas/land-110m.json';
import fineLand from 'world-atlas/land-50m.json';
import { wrapLongitude } from '../../src/core/space';
import type { Pass } from './pen';

/** Pixels to a degree, past which the coarse coast looks angular, and the fine one misleads. */
const COARSE_UNTIL = 8;
const FINE_UNTIL = 900;
/** Coasts are cut into pieces this long, so that those out of view cost nothing. */
const PIECE = 48;

interface Piece {
  line: number[];
  /** No part of the piece is more degrees than this from its start. */
  reach: number;
}

const coasts = new Map<unknown, Piece[]>();

export const coastlinePass: Pass = (pen) => {
  const { lens, theme } = pen;
  const scale = lens.camera.scales[1];
  if (!lens.wraps || scale > FINE_UNTIL) return;
  const { center } = lens.camera;
  const { hi } = lens.window();
  const inView = piecesOf(scale < COARSE_UNTIL ? coarseLand : fineLand).filter(
    ({ line, reach }) =>
      Math.abs(wrapLongitude(line[0] - center[0])) <= hi[0] - center[0] + reach &&
      Math.abs(line[1] - center[1]) <= hi[1] - center[1] + reach,
  );
  pen.stroke(
    inView.map(({ line }) => line),
    theme.foreground,
    1,
    0.38,
  );
};

function piecesOf(land: unknown): Piece[] {
  const known = coasts.get(land);
  if (known) return known;
  const pieces: Piece[] = [];
  for (const coast of mesh(land as Topology).coordinates) {
    for (let from = 0; from < coast.length - 1; from += PIECE) {
      const places = coast.slice(from, from + PIECE + 1);
      const [longitude, latitude] = places[0];
      const gaps = places.flatMap(([x, y]) => [wrapLongitude(x - longitude), y - latitude]);
      pieces.push({ line: places.flat(), reach: Math.max(...gaps.map(Math.abs)) });
    }
  }
  coasts.set(land, pieces);
  return pieces;
}
