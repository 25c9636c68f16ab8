import { format } from 'd3-format';
import type { VNode } from 'preact';
import type { TreeStats } from '../../../src/core/tree-data';
import { SPLIT_RULES, STRATEGIES, type TreeOptions } from '../../../src/core/tree-options';
import { act, summary } from '../../state/file';
import { branch, cells, chosenDepth, depth, leafCharts } from '../../state/tree';
import { BarChart } from '../bar-chart';
import { Figures, NumberField, Select, Slider } from '../fields';
import { Problem } from '../problem';
import { bytesText, count } from '../words';
import { TreeBrowser } from './tree-browser';

const STRATEGY_NAMES = {
  'as-needed': 'Shrink as needed',
  alternate: 'Alternate',
  'splits-only': 'Splits only (kd-tree)',
};
const SPLIT_NAMES = { midpoint: 'Midpoint', fair: 'Fair' };

export function TreeTab(): VNode | null {
  const stats = summary.value?.tree;
  if (!stats) return null;
  const charts = leafCharts.ofThisVersion.value;
  return (
    <>
      <div class="bar">
        <Slider
          label="Depth"
          min={0}
          max={stats.height}
          value={depth.value}
          text={`${depth.value} of ${stats.height}`}
          onSlide={(value) => (chosenDepth.value = value)}
        />
        <ul class="legend" aria-label="Kinds of cell">
          <li>
            <span class="stroke split" />
            split
          </li>
          <li>
            <span class="swatch shrink" />
            shrink
          </li>
          <li>
            <span class="swatch hole" />
            hole
          </li>
          {cells.ofThisVersion.value?.partial && <li class="muted">Zoom in for finer cells</li>}
        </ul>
      </div>
      <Problem of={cells} />
      <Problem of={branch} />
      <BuildOptions stats={stats} />
      <div class="tree-columns">
        <TreeBrowser />
        <div>
          <Statistics stats={stats} />
          <Problem of={leafCharts} />
          {charts && (
            <div class="charts">
              <BarChart title="Leaf depth" bars={charts.depth} />
              <BarChart title="Leaf size" bars={charts.size} />
              <BarChart title="Aspect ratio" bars={charts.aspectRatio} />
            </div>
          )}
        </div>
      </div>
    </>
  );
}

function BuildOptions({ stats }: { stats: TreeStats }): VNode {
  const { strategy, split, bucketSize } = stats;
  const rebuild = (change: TreeOptions): void =>
    act('rebuild', { strategy, split, bucketSize, ...change });
  return (
    <div class="bar" role="group" aria-label="How the tree is built">
      <Select
        label="Strategy"
        value={strategy}
        options={STRATEGIES.map((name) => [name, STRATEGY_NAMES[name]] as const)}
        onPick={(strategy) => rebuild({ strategy })}
      />
      <Select
        label="Split"
        value={split}
        options={SPLIT_RULES.map((name) => [name, SPLIT_NAMES[name]] as const)}
        onPick={(split) => rebuild({ split })}
      />
      <NumberField
        label="Bucket"
        hint="The most points in a leaf, unless they all coincide."
        whole
        value={bucketSize}
        onCommit={(size) => size && rebuild({ bucketSize: size })}
      />
    </div>
  );
}

function Statistics({ stats }: { stats: TreeStats }): VNode {
  const aside = (text: string): VNode => <span class="muted"> ({text})</span>;
  const ratio = format('.2~f');
  return (
    <Figures
      label="Tree statistics"
      items={[
        ['Points', count(stats.points)],
        ['Nodes', count(stats.nodes)],
        ['Splits', count(stats.splits)],
        ['Shrinks', count(stats.shrinks)],
        ['Leaves', [count(stats.leaves), aside(`${count(stats.emptyLeaves)} empty`)]],
        [
          'Height',
          [
            stats.height,
            aside(stats.heightBound === null ? 'no bound' : `bound ${count(stats.heightBound)}`),
          ],
        ],
        [
          'Aspect ratio',
          [ratio(stats.meanAspectRatio), aside(`max ${ratio(stats.maxAspectRatio)}`)],
        ],
        ['Build time', `${format(',.2~r')(stats.buildMilliseconds)} ms`],
        ['Memory', bytesText(stats.bytes)],
      ]}
    />
  );
}
