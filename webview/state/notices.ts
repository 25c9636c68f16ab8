import { setFile } from './file';
import type { Notice } from './host';
import { settings } from './options';
import { lookUp } from './query';
import { tab } from './tabs';

export function hear(notice: Notice): void {
  switch (notice.type) {
    case 'file':
      return setFile(notice.file);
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
      if (notice.section) tab.value = notice.section;
      else if (notice.targets && tab.value === 'skipped') tab.value = 'results';
      return;
  }
}
