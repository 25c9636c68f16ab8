import { setFile } from './file';
import type { Notice } from './host';
import { settings } from './options';
import { lookUp } from './query';
import { startStudy } from './study';
import { other } from './table';
import { tab } from './tabs';

export function hear(notice: Notice): void {
  switch (notice.type) {
    case 'file':
      return setFile(notice.file);
    case 'other':
      other.value = notice.other;
      return;
    case 'settings':
      settings.value = notice.settings;
      return;
    case 'cursor':
      return lookUp(
        notice.rows.map((row) => ({ row })),
        'cursor',
      );
    case 'show':
      if (notice.targets) lookUp(notice.targets);
      if (notice.section === 'study') startStudy();
      if (notice.section) tab.value = notice.section;
      else if (notice.targets && ['skipped', 'table', 'study'].includes(tab.value))
        tab.value = 'results';
      return;
  }
}
