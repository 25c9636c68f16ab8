import type { Metric } from '../../core/metric';
import { parseNumber } from '../cells/numbers';
import type { PointText } from '../cells/points';
import { candidate, share, type Candidate, type Evidence } from './candidate';
import { wordsOf } from './names';
import type { Profile } from './profile';

/** A column of points is planar once more than this share of them cannot be degrees. */
export const STRAY_SHARE = 0.02;

export interface PointColumn {
  dimension: number;
  longitudeFirst: boolean;
  metric: Metric;
  evidence: Evidence;
}

/** How to read a column that holds a whole point in each cell. */
export function describePoints({ name, points }: Profile): PointColumn {
  const { form, parts, projected } = typical(points);
  const dimension = parts.length;
  const words = wordsOf(name).join(' ');
  const spatial = /lat|lon|lng|coord|loc|geo|gps|pos|point|xy/.test(words);
  if (form !== 'geometry' && (dimension > 3 || (form === 'brackets' && !spatial))) {
    return { dimension, longitudeFirst: false, metric: 'cosine', evidence: 'vectors' };
  }
  const fits = (latitude: number): boolean =>
    share(points, (point) => !isPosition(point, latitude)) <= STRAY_SHARE;
  const named = /lat.*(lon|lng)/.test(words) ? false : /(lon|lng).*lat/.test(words) || undefined;
  // KML writes longitude, latitude and a height, which is 0 on the ground.
  const kml =
    /coord|geo|gps/.test(words) &&
    (points.every(isOnGround) || share(points, hasCoarseHeight) > 0.8);
  const withHeight = dimension === 3 && (named !== undefined || kml);
  const usual = named ?? (form === 'brackets' || (withHeight && form === 'bare'));
  const longitudeFirst =
    form === 'geometry' || (fits(Number(usual)) || !fits(Number(!usual)) ? usual : !usual);
  const whole = points.every((point) => point.parts.every((part) => /^-?\d+$/.test(part)));
  const mayBeList = whole && !spatial && form !== 'geometry';
  const planar =
    form !== 'geometry' &&
    ((dimension > 2 && !withHeight) || /^xyz?$|^x y|pixel/.test(words) || mayBeList);
  const degrees = !planar && !projected && fits(Number(longitudeFirst));
  return {
    dimension,
    longitudeFirst,
    metric: degrees ? 'great-circle' : 'euclidean',
    evidence: mayBeList ? 'measurements' : 'coordinates',
  };
}

export function pointColumns(profiles: Profile[]): Candidate[] {
  const columns = profiles.filter(({ column }) => column.kind === 'point');
  return columns
    .toSorted((a, b) => Math.round(b.fill - a.fill))
    .map((profile) => {
      const { metric, evidence } = describePoints(profile);
      return candidate([profile], metric, evidence);
    });
}

/** Whether two columns hold the same places as a column of geographic points. */
export function repeatsPoints(
  rows: string[][],
  [latitude, longitude]: Profile[],
  points: Profile,
): boolean {
  const byText = new Map(points.points.map((point, i) => [points.cells[i], point]));
  const first = Number(describePoints(points).longitudeFirst);
  const compared = rows.filter((row) => byText.has(row[points.index]?.trim()));
  const agrees = (row: string[]): boolean =>
    [latitude, longitude].every(({ index, column }, axis) => {
      const part = byText.get(row[points.index].trim())?.parts[axis ^ first] ?? '';
      return (
        Math.abs(
          parseNumber(row[index] ?? '', { decimal: '.', ...column }) -
            parseNumber(part, { decimal: '.' }),
        ) < 1e-3
      );
    });
  return share(compared, agrees) > 0.8;
}

/** A point of the median length. */
function typical(points: PointText[]): PointText {
  return points.toSorted((a, b) => a.parts.length - b.parts.length)[points.length >> 1];
}

function isOnGround({ parts }: PointText): boolean {
  return Number(parts[2]) === 0;
}

/** x, y and z are written to one precision, but degrees need far more decimals than meters do. */
function hasCoarseHeight({ parts }: PointText): boolean {
  const [first, second, height] = parts.map((part) => /\.(\d*?)0*$/.exec(part)?.[1].length ?? 0);
  return Math.min(first, second) >= height + 2 && Math.max(first, second) >= 4;
}

function isPosition({ parts }: PointText, latitudeAt: number): boolean {
  const latitude = parseNumber(parts[latitudeAt], { axis: 'latitude' });
  const longitude = parseNumber(parts[1 - latitudeAt], { axis: 'longitude' });
  return Math.abs(latitude) <= 90 && longitude >= -180 && longitude <= 360;
}
