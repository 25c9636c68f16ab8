import type { VNode } from 'preact';
import { summary } from '../state/file';
import { tab, type TabId } from '../state/tabs';
import { ResultsTab } from './results/results-tab';
import { SearchTab } from './search/search-tab';
import { SkippedTab } from './skipped-tab';
import { StudyTab } from './study/study-tab';
import { TableTab } from './table/table-tab';
import { TreeTab } from './tree/tree-tab';

interface Tab {
  id: TabId;
  title: string;
  Content: () => VNode | null;
  offered?: () => boolean;
}

const TABS: Tab[] = [
  { id: 'results', title: 'Results', Content: ResultsTab },
  { id: 'table', title: 'All rows', Content: TableTab },
  { id: 'tree', title: 'Tree', Content: TreeTab },
  { id: 'search', title: 'Search', Content: SearchTab },
  { id: 'study', title: 'Study', Content: StudyTab },
  {
    id: 'skipped',
    title: 'Skipped',
    Content: SkippedTab,
    offered: () => Boolean(summary.value?.skipped),
  },
];

export function Tabs(): VNode {
  const tabs = TABS.filter(({ id, offered }) => id === tab.value || (offered?.() ?? true));
  const place = Math.max(
    0,
    tabs.findIndex(({ id }) => id === tab.value),
  );
  const { id: shown, Content } = tabs[place];
  const press = ({ key }: KeyboardEvent): void => {
    const next = { ArrowRight: place + 1, ArrowLeft: place - 1, Home: 0, End: -1 }[key];
    if (next === undefined) return;
    tab.value = tabs[(next + tabs.length) % tabs.length].id;
    document.getElementById(`tab-${tab.value}`)?.focus();
  };
  return (
    <section class="details">
      <div role="tablist" onKeyDown={press}>
        {tabs.map(({ id, title }) => (
          <button
            key={id}
            id={`tab-${id}`}
            role="tab"
            aria-selected={id === shown}
            tabIndex={id === shown ? 0 : -1}
            onClick={() => (tab.value = id)}
          >
            {title}
          </button>
        ))}
      </div>
      <div key={shown} role="tabpanel" class={`${shown}-tab`} aria-labelledby={`tab-${shown}`}>
        <Content />
      </div>
    </section>
  );
}
