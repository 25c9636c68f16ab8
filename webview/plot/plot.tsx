import { computed } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Problem } from '../controls/problem';
import { lens, moving, size } from '../state/camera';
import { summary, version } from '../state/file';
import { points, projections, webgl } from '../state/picture';
import { Axes } from './axes';
import { Caption } from './caption';
import { listenToGestures } from './gestures';
import { Legend } from './legend';
import { Marks } from './marks';
import { drawn, startPainting } from './painter';
import { PlotToolbar } from './toolbar';

export function Plot(): VNode {
  if (webgl.value === 'missing') {
    return (
      <p class="note no-plot">
        The plot needs WebGL, which is off or missing here. Everything else works.
      </p>
    );
  }
  return (
    <section class="plot" aria-label="Picture">
      <PlotToolbar />
      <div class="plot-frame">
        <Surface />
        <Axes />
        <Cover />
      </div>
      <Legend />
      <Caption />
    </section>
  );
}

function Surface(): VNode {
  const surface = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = surface.current;
    if (!element) return;
    const [under, points, over] = element.querySelectorAll('canvas');
    const observer = new ResizeObserver(([{ contentRect }]) => {
      const { width, height } = contentRect;
      if (width >= 1 && height >= 1) size.value = { width, height };
    });
    observer.observe(element);
    listenToGestures(element);
    const stopPainting = startPainting({ under, points, over });
    return () => {
      observer.disconnect();
      stopPainting();
    };
  }, []);

  const outdated = points.last.value?.version !== version.value;
  return (
    <div
      ref={surface}
      class={outdated ? 'surface outdated' : 'surface'}
      role="application"
      tabIndex={0}
      aria-label="Plot"
      aria-description="Arrow keys move or turn it, plus and minus zoom, 0 fits all, and Enter looks up what is in the middle."
      aria-busy={outdated || points.busy.value || !settled.value}
    >
      <canvas />
      <canvas class="points" />
      <canvas />
      <Marks />
    </div>
  );
}

const settled = computed(() => drawn.value?.complete === true && !moving.value);
const hasPicture = computed(() => lens.value !== undefined);

/** Stands in for the picture while there is none. */
function Cover(): VNode | null {
  const failed = [projections, points].find(({ problem }) => problem.value);
  if (failed)
    return (
      <div class="cover">
        <Problem of={failed} />
      </div>
    );
  if (webgl.value === 'lost')
    return <p class="cover">The graphics card dropped the picture. Waiting for it to return…</p>;
  if (summary.value?.indexed === 0) return <p class="cover">No row has usable coordinates.</p>;
  return hasPicture.value ? null : <p class="cover">Drawing the points…</p>;
}
