import { parseArgs } from 'node:util';
import { tryDiagram } from './claims/diagram';
import { sectionOf } from './claims/page';

const { values } = parseArgs({ options: { scale: { type: 'string', default: '1' } } });
console.log(sectionOf(tryDiagram(Number(values.scale))).join('\n\n'));
