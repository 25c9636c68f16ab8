import * as vscode from 'vscode';
import type { DistanceUnit } from '../core/format-distance';

export interface Settings {
  neighbors: number;
  eps: number;
  distanceUnit: DistanceUnit;
  hover: boolean;
  hoverNeighbors: number;
  autoIndexBytes: number;
  guardFormulas: boolean;
}

const UNITS: DistanceUnit[] = ['auto', 'km', 'm', 'mi'];

/** VS Code passes on whatever settings.json holds, so each value is brought into range here. */
export function readSettings(): Settings {
  const config = vscode.workspace.getConfiguration('nearby');
  const number = (key: string, min: number, max: number): number => {
    const given = config.get(key);
    const value = typeof given === 'number' ? given : Number(config.inspect(key)?.defaultValue);
    return Math.min(max, Math.max(min, value));
  };
  return {
    neighbors: Math.round(number('neighbors', 1, 1000)),
    eps: number('eps', 0, 100),
    distanceUnit: UNITS.find((unit) => unit === config.get('distanceUnit')) ?? 'auto',
    hover: config.get('hover.enabled') !== false,
    hoverNeighbors: Math.round(number('hover.neighbors', 1, 50)),
    autoIndexBytes: number('autoIndexMegabytes', 0, Infinity) * 2 ** 20,
    guardFormulas: config.get('export.guardFormulas') !== false,
  };
}
