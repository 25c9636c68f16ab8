/* eslint-disable @typescript-eslint/no-require-imports -- The extension host loads CommonJS. */
require('tsx/cjs');
module.exports = require('../../../integration/host/index.ts');
