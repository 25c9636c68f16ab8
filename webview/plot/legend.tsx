import type { VNode } from 'preact';
import { Problem } from '../controls/problem';
import { brief } from '../controls/words';
import { categoryColor, OTHER_COLOR, rampColor, shading, shadings } from '../state/colors';
import { kind, tableShading } from '../state/table';

export function Legend(): VNode {
  const legend = shading.value?.legend;
  if (!legend) return <Problem of={shadings} />;
  const stops = Array.from({ length: 9 }, (_, stop) => rampColor(stop / 8));
  return (
    <ul class="legend" aria-label="Legend">
      {legend.kind === 'range' ? (
        <li>
          {tableShading.value && (
            <span class="muted">{kind.value === 'count' ? 'Neighbors' : 'Score'}</span>
          )}
          {legend.clipped[0] && '≤ '}
          {brief(legend.least)}
          <span class="ramp" style={{ background: `linear-gradient(to right, ${stops.join()})` }} />
          {legend.clipped[1] && '≥ '}
          {brief(legend.most)}
        </li>
      ) : (
        legend.names.map((name, rank) => <Key color={categoryColor(rank)} name={name} />)
      )}
      {legend.rest && <Key color={OTHER_COLOR} name={legend.rest} />}
    </ul>
  );
}

function Key({ color, name }: { color: string; name: string }): VNode {
  return (
    <li title={name}>
      <span class="swatch" style={{ background: color }} />
      <span class="clipped">{name}</span>
    </li>
  );
}
