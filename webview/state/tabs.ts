import { saved } from './saved';

export type TabId = 'results' | 'tree' | 'search' | 'skipped';

export const tab = saved<TabId>('tab', 'results');
