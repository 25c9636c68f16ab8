import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, runScript } from '../../setup-tools';
import { chooseRuntime } from '../choose-runtime';
import { Profile } from '../profile';

const SAMPLES = ['airports.csv', 'zipcodes.csv'];

runScript(async () => {
  const runtime = await chooseRuntime();
  const profile = new Profile();
  for (const name of SAMPLES) {
    copyFileSync(
      join(ROOT, 'node_modules/vega-datasets/data', name),
      join(profile.workspace, name),
    );
  }
  await runtime.show(profile, join(profile.workspace, SAMPLES[0]));
});
