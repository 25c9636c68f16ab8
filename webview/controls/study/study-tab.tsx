import type { VNode } from 'preact';
import { DEFAULT_AVD_EPS } from '../../../src/core/avd/avd-options';
import { act } from '../../state/file';
import { chosenEps, eps } from '../../state/options';
import {
  drawsVoronoi,
  startStudy,
  study,
  studyK,
  voronoi,
  voronoiFits,
  voronoiOptions,
} from '../../state/study';
import { NumberField } from '../fields';
import { Problem } from '../problem';
import { bytesText, countOf } from '../words';
import { StudyReport } from './study-report';

export function StudyTab(): VNode {
  const shown = study.current.value;
  const input = study.last.value?.input;
  const idle = study.last.value
    ? 'The file has changed since the last study.'
    : 'Measures what ε, each kind of tree and Voronoi diagrams buy on these points, in up to 20 seconds.';
  return (
    <>
      <div class="bar">
        <button class="button" disabled={study.busy.value} onClick={startStudy}>
          Study this index
        </button>
        <NumberField
          label="Neighbors"
          hint="How many each query finds."
          whole
          value={studyK.value}
          placeholder="1"
          onCommit={(k) => (studyK.value = k)}
        />
        {shown && input && (
          <button class="link" onClick={() => act('exportStudy', input)}>
            Export the table…
          </button>
        )}
      </div>
      {voronoiFits.value && <VoronoiControls />}
      <Problem of={study} />
      {!shown && !study.problem.value && (
        <p class="empty">{study.busy.value ? 'Measuring…' : idle}</p>
      )}
      {shown && (
        <>
          <div class="bar">
            <p role="status" class="findings">
              {shown.conclusion}
            </p>
            <button
              class="button"
              disabled={eps.value === shown.recommendedEps}
              onClick={() => (chosenEps.value = shown.recommendedEps)}
            >
              {eps.value === shown.recommendedEps ? 'Using' : 'Use'} ε = {shown.recommendedEps}
            </button>
          </div>
          <StudyReport {...shown} />
        </>
      )}
    </>
  );
}

function VoronoiControls(): VNode {
  const options = voronoiOptions.value;
  const drawing = voronoi.ofThisVersion.value;
  return (
    <>
      <div class="bar" role="group" aria-label="Approximate Voronoi Diagram">
        <label class="field">
          <input
            type="checkbox"
            checked={drawsVoronoi.value}
            onChange={({ currentTarget }) => (drawsVoronoi.value = currentTarget.checked)}
          />
          Draw the Voronoi diagram
        </label>
        {drawsVoronoi.value && (
          <>
            <NumberField
              label="Its ε"
              hint="Smaller values follow the true borders more closely."
              value={options.eps}
              placeholder={String(DEFAULT_AVD_EPS)}
              onCommit={(value) => (voronoiOptions.value = { ...options, eps: value })}
            />
            <NumberField
              label="t"
              hint="The most representatives in a cell. It takes the color of the one nearest its center."
              whole
              value={options.representatives}
              placeholder="4"
              onCommit={(value) => (voronoiOptions.value = { ...options, representatives: value })}
            />
          </>
        )}
        {drawing && (
          <span class="muted voronoi-size">
            {countOf(drawing.stats.leaves, 'cell')}, {bytesText(drawing.stats.diagramBytes)}
            {drawing.merged && '. Zoom in for finer cells'}
          </span>
        )}
      </div>
      <Problem of={voronoi} />
    </>
  );
}
