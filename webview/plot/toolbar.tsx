import type { VNode } from 'preact';
import { IconButton, Select } from '../controls/fields';
import { placedAnswers } from '../state/answers';
import { fitAll } from '../state/camera';
import { colorColumn } from '../state/colors';
import { coordinateNames, summary } from '../state/file';
import { frameNeighbors } from '../state/following';
import { setView, view } from '../state/picture';
import { zoomBy } from './gestures';

export function PlotToolbar(): VNode {
  const names = summary.value?.names ?? [];
  const colored = colorColumn.value === undefined ? -1 : names.indexOf(colorColumn.value);
  return (
    <div class="bar">
      {coordinateNames.value.length > 2 && <ViewPicker />}
      <Select
        label="Color"
        value={colored}
        options={[[-1, 'None'], ...names.map((name, column): [number, string] => [column, name])]}
        onPick={(column) => (colorColumn.value = names[column])}
      />
      <span class="end">
        <IconButton icon="zoom-in" label="Zoom in" onClick={() => zoomBy(2)} />
        <IconButton icon="zoom-out" label="Zoom out" onClick={() => zoomBy(0.5)} />
        <IconButton
          icon="target"
          label="Zoom to the neighbors"
          disabled={placedAnswers.value.length === 0}
          onClick={frameNeighbors}
        />
        <IconButton icon="screen-full" label="Fit all points" onClick={fitAll} />
      </span>
    </div>
  );
}

function ViewPicker(): VNode {
  const columns = coordinateNames.value.map((name, column): [number, string] => [column, name]);
  const pair = Array.isArray(view.value) ? view.value : undefined;
  const kinds: [string, string][] =
    columns.length === 3
      ? [
          ['natural', '3-D cloud'],
          ['components', 'Principal components'],
        ]
      : [['natural', 'Principal components']];
  return (
    <>
      <Select
        label="View"
        value={pair ? 'pair' : String(view.value)}
        options={[...kinds, ['pair', 'Two columns']]}
        onPick={(kind) => setView(kind === 'natural' || kind === 'components' ? kind : [0, 1])}
      />
      {pair && (
        <>
          <Select
            label="Across"
            value={pair[0]}
            options={columns}
            onPick={(x) => setView([x, x === pair[1] ? pair[0] : pair[1]])}
          />
          <Select
            label="Up"
            value={pair[1]}
            options={columns}
            onPick={(y) => setView([y === pair[0] ? pair[1] : pair[0], y])}
          />
        </>
      )}
    </>
  );
}
