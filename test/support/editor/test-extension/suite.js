require('tsx/cjs');
module.exports = require('../../../integration/host/index.ts');
