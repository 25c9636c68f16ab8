/** Uniform numbers in [0, 1) with 53 random bits, from a 32-bit seed. */
export function seededRandom(seed) {
  let state = seed >>> 0;
  const next32 = () => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return (mixed ^ (mixed >>> 15)) >>> 0;
  };
  return () => ((next32() >>> 5) * 2 ** 26 + (next32() >>> 6)) / 2 ** 53;
}

export function gaussian(random) {
  return Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
}

export function pick(random, choices) {
  return choices[Math.floor(random() * choices.length)];
}

/** Runs `check` once for each seed, and names the seed that fails. FUZZ_RUNS multiplies `runs`. */
export function forSeeds(runs, check) {
  for (let seed = 1; seed <= runs * Number(process.env.FUZZ_RUNS ?? 1); seed++) {
    try {
      check(seededRandom(Math.imul(seed, 0x2545f491)), seed);
    } catch (error) {
      error.message = `seed ${seed}: ${error.message}`;
      throw error;
    }
  }
}
