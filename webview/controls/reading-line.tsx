import type { VNode } from 'preact';
import { act, file, readingInWords, summary } from '../state/file';
import { tab } from '../state/tabs';
import { Icon } from './icon';
import { WhereField } from './where-field';
import { count, countOf } from './words';

/** How the file was read, with every other reading one click away. */
export function ReadingLine(): VNode | null {
  if (!summary.value) return null;
  const { indexed, skipped, alternatives, filter } = summary.value;
  return (
    <>
      <div class="bar reading-line" role="group" aria-label="How the file is read">
        <button
          class="chip"
          title="Change the columns, metric or label"
          onClick={() => act('chooseColumns', {})}
        >
          <span class="clipped">{readingInWords.value}</span> <Icon name="chevron-down" />
        </button>
        <span class="muted">
          {filter && `${count(filter.rows)} of `}
          {countOf(indexed, 'point')}
        </span>
        {skipped > 0 && (
          <button class="link" onClick={() => (tab.value = 'skipped')}>
            {countOf(skipped, 'skipped row')}
          </button>
        )}
        {alternatives.map(({ description, metric }, index) => (
          <button
            class="link clipped"
            title={`${description} (${metric})`}
            onClick={() => act('useAlternative', { index })}
          >
            Use {description}
          </button>
        ))}
        <WhereField
          label="Where"
          value={filter?.where ?? ''}
          onCommit={(where) => act('filter', { where })}
        />
      </div>
      {file.value?.hiddenFromEditor && (
        <p class="note">
          <Icon name="info" /> VS Code hides files over 50 MB from extensions, so the cursor does
          not move the query, rows have no hover, and edits count only once saved. Search above, or
          click the plot.
        </p>
      )}
    </>
  );
}
