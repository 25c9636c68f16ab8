import type { Axis } from '../types';

export type Role = Axis | 'x' | 'y' | 'z';

/** What is written before "lat" or "lon" with nothing between. */
const PREFIX =
  '(gps|geo|dec|dd|intpt|site|station|start|end|from|to|pickup|dropoff|orig|origin|dest|src|dst|home|center|centroid|x|y)?';

const ROLE_WORDS: [Role, RegExp][] = [
  ['latitude', new RegExp(`latt?itud|^${PREFIX}lat(dd|deg|dec|n|i)?$`)],
  [
    'latitude',
    /^((geo)?breite(ngrad)?|breedte(graad)?|breddegrad|szerokosc|enlem|широта|纬度|緯度|위도)$/,
  ],
  ['longitude', new RegExp(`longt?itud|^${PREFIX}(lon|long|lng)(dd|deg|dec|e|i)?$`)],
  [
    'longitude',
    /^((geo)?lae?nge(ngrad)?|lengte(graad)?|lengdegrad|d[lł]ugosc|boylam|долгота|经度|経度|經度|경도)$/,
  ],
  ['x', /^(x(coord(inate)?|pos|utm)?|(coord|pos|utm|point)x|eastings?|east|rechtswert|ostwert)$/],
  ['y', /^(y(coord(inate)?|pos|utm)?|(coord|pos|utm|point)y|northings?|north|hochwert|nordwert)$/],
  ['z', /^(z(coord(inate)?|pos)?|(coord|pos|point)z)$/],
];

/** A name's words in lower case without accents: "decimalLatitude (°)" has two. */
export function wordsOf(name: string): string[] {
  // Thousands of numbered columns are common, and have nothing to fold.
  const numbered = /^([a-z]*)_?(\d*)$/.exec(name);
  if (numbered) return numbered.slice(1).filter((word) => word !== '');
  const plain = name
    .slice(0, 200)
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC');
  const spaced = plain.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
  return spaced.toLowerCase().match(/\p{L}+|\d+/gu) ?? [];
}

/** The coordinate that a name stands for, and its other words, which its partner will share. */
export function roleOf(name: string): { role: Role; stem: string } | undefined {
  const words = wordsOf(name);
  const found = ROLE_WORDS.filter(([, pattern]) => words.some((word) => pattern.test(word)));
  const [role, second] = new Set(found.map(([role]) => role));
  // "Lat/Long" names a whole point.
  if (!role || second === 'longitude') return undefined;
  const others = words.filter((word) => !ROLE_WORDS.some(([, pattern]) => pattern.test(word)));
  return { role, stem: others.filter((word) => !/^[nsew]$/.test(word)).join(' ') };
}

export function namesCoordinates(names: string[]): boolean {
  const roles = new Set(names.map((name) => roleOf(name)?.role));
  return (roles.has('latitude') && roles.has('longitude')) || (roles.has('x') && roles.has('y'));
}

function matcher(pattern: RegExp): (name: string) => boolean {
  return (name) => pattern.test(wordsOf(name).join(' '));
}

export const namesLabel = matcher(
  /(^| )(name|title|label|word|token|term|nom|nombre|nome|naam|navn|namn|bezeichnung|titel|название|名称)( |$)|^[a-z]+name$/,
);
export const namesThing = matcher(
  /(^| )(station|site|place|city|town|village|location|address|text|sentence|description|item|product|ort|stadt|ville)$/,
);
export const namesIdentifier = matcher(
  /(^| )(id|ident|identifier|uuid|key|no|nr|code|zip|zipcode|postcode|postal|plz|fips|phone|sku|isbn)$|^id |number$|^(index|idx|row|row num|rownames|num|serial|rank|[fogu]id|(object|geo|user|row|point|item|sample)id|unnamed \d+)$/,
);
export const namesDate = matcher(
  /(^| )(date|datum|datetime|timestamp|epoch)( |$)|^(time|ts|year|yr|jahr|month|day|week)$| (at|year)$/,
);
export const namesClass = matcher(
  /(^| )(class|label|target|cluster|category|type|species|group|outcome|diagnosis|variety)$/,
);
export const namesHeight = matcher(/^(elev|elevation|alt|altitude|height|hohe)( |$)/);
export const namesScore = matcher(/(^| )(score|quality|rating|grade|result|response)$|^y$/);

export function namesRows(name: string): boolean {
  return namesLabel(name) || namesThing(name) || namesIdentifier(name);
}

/** Blank names become "column 3", and repeats get a number. */
export function displayNames(header: string[] | undefined, width: number): string[] {
  const uses = new Map<string, number>();
  return Array.from({ length: width }, (_, column) => {
    const written = header?.[column]?.replace(/\s+/g, ' ').trim() || `column ${column + 1}`;
    let name = written;
    while (uses.has(name)) {
      const count = (uses.get(written) ?? 1) + 1;
      uses.set(written, count);
      name = `${written} (${count})`;
    }
    uses.set(name, 1);
    return name;
  });
}
