import { looksNumeric } from './numbers';

/** A whole point written in one cell, cut into its numbers. */
export interface PointText {
  /** A geometry (WKT or GeoJSON) has x, or longitude, first. */
  form: 'geometry' | 'parentheses' | 'brackets' | 'bare';
  parts: string[];
  /** The geometry names a reference system that is not in degrees. */
  projected?: boolean;
}

const WKT = /^(?:SRID=(\d+);\s*)?(?:MULTI)?POINT\s*(ZM|Z|M)?\s*\((?:\(([^()]*)\)|([^()]*))\)$/i;
const GEOJSON = /^\{(?=.*["']Point["']).*["']coordinates["']:\s*\[([^[\]]*)\]/s;
const KEYED = [
  /["'](?:lon|lng|longitude)["']:\s*["']?([^"',}]+)/i,
  /["'](?:lat|latitude)["']:\s*["']?([^"',}]+)/i,
];
/** PostGIS writes a point as the hexadecimal of its bytes: type, reference system, x and y. */
const WKB = /^01010000(?:00|20([\da-f]{8}))([\da-f]{32})$/i;
/** Open-data portals put the position on the last line of an address. */
const BELOW_ADDRESS = /\n\((-?\d+\.\d+), (-?\d+\.\d+)\)$/;
const ENCLOSED = /^(?:(?:array|tensor)\()?(?:\[+([^[\]]*)\]+|\{([^{}]*)\})\)?$|^c?\(([^()]*)\)$/;

export function splitPoint(cell: string): PointText | undefined {
  const text = withoutNumpyTypes(cell.trim());
  const wkt = WKT.exec(text);
  if (wkt) {
    const [, srid, extra = '', inner, body = inner] = wkt;
    // GIS layers often hold each point as a MULTIPOINT of one. Several are no single position.
    if (/multi/i.test(text) && body.includes(',')) return undefined;
    const parts = splitValues(body).slice(0, extra.toUpperCase() === 'M' ? 2 : 3);
    return { form: 'geometry', parts, projected: isProjected(Number(srid)) };
  }
  const geoJson = GEOJSON.exec(text);
  if (geoJson) return { form: 'geometry', parts: splitValues(geoJson[1]) };
  const keyed = text.startsWith('{') ? KEYED.flatMap((key) => key.exec(text)?.[1] ?? []) : [];
  if (keyed.length === 2) return { form: 'geometry', parts: keyed };
  const wkb = WKB.exec(text);
  if (wkb) return binaryPoint(wkb[2], wkb[1]);
  const below = text.endsWith(')') && BELOW_ADDRESS.exec(text);
  if (below) return { form: 'parentheses', parts: below.slice(1) };
  const enclosed = ENCLOSED.exec(text);
  if (enclosed) {
    const [, square, curly, round] = enclosed;
    const form = round === undefined ? 'brackets' : 'parentheses';
    return { form, parts: splitValues(square ?? curly ?? round) };
  }
  // Bare whole numbers, such as "12, 14", are more often a list or an address than a point.
  return /[.,]\d|°/.test(text) ? { form: 'bare', parts: splitValues(text) } : undefined;
}

/** The point in a cell, if all its parts are numbers and it is not itself one number. */
export function asPoint(cell: string): PointText | undefined {
  if (!/\d/.test(cell) || looksNumeric(cell)) return undefined;
  const point = splitPoint(cell);
  if (!point || point.parts.length < 2) return undefined;
  if (point.form === 'bare' && !point.parts.some((part) => /[.,°]/.test(part))) return undefined;
  // A vector that was printed with "..." is still the file's point, though none can be read.
  return point.parts.slice(0, 8).every((part) => looksNumeric(part) || part === '...')
    ? point
    : undefined;
}

function binaryPoint(coordinates: string, srid = '00000000'): PointText {
  const bytes = Buffer.from(srid + coordinates, 'hex');
  const parts = [4, 12].map((at) => String(bytes.readDoubleLE(at)));
  return { form: 'geometry', parts, projected: isProjected(bytes.readUInt32LE()) };
}

/** EPSG numbers the systems in degrees from 4000 to 4999. */
function isProjected(srid: number): boolean {
  return srid > 0 && (srid < 4000 || srid > 4999);
}

/** NumPy 2 prints the numbers in a list or a tuple as np.float64(0.5). */
function withoutNumpyTypes(text: string): string {
  return text.includes('np.') ? text.replace(/np\.(?:float|int)\d+\(([^()]*)\)/g, '$1') : text;
}

/** Cuts at the most definite separator present, so that decimal commas and "48° 5' N" survive. */
function splitValues(text: string): string[] {
  const body = text.trim();
  const decimalCommas = !body.includes('.') && /\d\s+-?\d/.test(body);
  const separators = [/;/, /,\s/, /(?<=\S ?[NS])\s+/, ...(decimalCommas ? [] : [/,/])];
  const separator = separators.find((candidate) => candidate.test(body)) ?? /\s+/;
  return body.split(separator).map((part) => part.trim());
}
