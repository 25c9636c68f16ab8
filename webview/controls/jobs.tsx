import type { VNode } from 'preact';
import { type Job, jobs } from '../state/resource';

export function JobLine({ job }: { job: Job }): VNode {
  return (
    <p class="note job">
      {job.phase}…
      <progress aria-label={job.phase} value={job.fraction} />
      <button class="link" onClick={job.cancel}>
        Cancel
      </button>
    </p>
  );
}

export function Jobs(): VNode {
  return (
    <>{jobs.value.map(({ job }, key) => job.value && <JobLine key={key} job={job.value} />)}</>
  );
}
