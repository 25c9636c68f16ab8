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

/** FUZZ_RUNS multiplies the number of seeds. */
function seedsFor(runs) {
  return Array.from({ length: runs * Number(process.env.FUZZ_RUNS ?? 1) }, (_, i) => i + 1);
}

function failedAt(seed, error): never {
  error.message = `seed ${seed}: ${error.message}`;
  throw error;
}

const randomFor = (seed) => seededRandom(Math.imul(seed, 0x2545f491));

/** Runs `check` once for each seed, and names the seed that fails. */
export function forSeeds(runs, check) {
  for (const seed of seedsFor(runs)) {
    try {
      check(randomFor(seed), seed);
    } catch (error) {
      failedAt(seed, error);
    }
  }
}

export async function forSeedsAsync(runs, check) {
  for (const seed of seedsFor(runs))
    await check(randomFor(seed)).catch((error) => failedAt(seed, error));
}
