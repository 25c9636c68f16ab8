import type { VNode } from 'preact';
import { Icon } from '../controls/icon';
import type { Pixel } from '../render/lens';
import { spotlight } from '../state/answers';
import { lens, size } from '../state/camera';
import { hovered, hoveredLabel } from '../state/hover';

/** What follows the pointer. It is not on a canvas, so that moving it repaints nothing. */
export function Marks(): VNode {
  const point = hovered.value;
  const lit = spotlight.value && lens.value?.toPixel(spotlight.value);
  const label = hoveredLabel.current.value;
  const onLeft = point && point.pixel[0] > (size.value?.width ?? 0) / 2;
  return (
    <>
      <span class="crosshair">
        <Icon name="add" />
      </span>
      {lit && <span class="halo" style={placeAt(lit)} />}
      {point && <span class="halo" style={placeAt(point.pixel)} />}
      {point && label !== undefined && (
        <span
          role="tooltip"
          class={onLeft ? 'tooltip on-left' : 'tooltip'}
          style={placeAt(point.pixel)}
        >
          {label} <span class="muted">row {point.row}</span>
        </span>
      )}
    </>
  );
}

function placeAt([x, y]: Pixel): { left: string; top: string } {
  return { left: `${x}px`, top: `${y}px` };
}
