import { join } from 'node:path';
import { name, version } from '../../../../package.json';
import { ROOT, runScript } from '../../setup-tools';
import { packageExtension } from '../vsix';

runScript(async () => {
  const vsix = `${name}-${version}.vsix`;
  packageExtension(join(ROOT, vsix));
  console.log(`Wrote ${vsix}. Install it with: code --install-extension ${vsix}`);
});
