import type { VNode } from 'preact';
import { Plot } from '../plot/plot';
import { summary } from '../state/file';
import { FileStatus } from './file-status';
import { Jobs } from './jobs';
import { QueryBar } from './query-bar';
import { ReadingLine } from './reading-line';
import { Tabs } from './tabs';

export function App(): VNode {
  if (!summary.value)
    return (
      <div class="waiting">
        <FileStatus />
      </div>
    );
  return (
    <>
      <header>
        <QueryBar />
        <ReadingLine />
      </header>
      <div class="body">
        <Plot />
        <Tabs />
      </div>
      <footer>
        <FileStatus />
        <Jobs />
      </footer>
    </>
  );
}
