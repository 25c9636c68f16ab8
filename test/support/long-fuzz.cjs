// Loaded before the tests by `npm run fuzz`. It multiplies the seeds of every property test.
process.env.FUZZ_RUNS ??= '30';
