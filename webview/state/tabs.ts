import { saved } from './saved';

export type TabId = 'results' | 'table' | 'study' | 'tree' | 'search' | 'skipped';

export const tab = saved<TabId>('tab', 'results');
