import { gaussian, pick } from './random';

function generate(size, dimension, valueOf) {
  return Float64Array.from({ length: size * dimension }, (_, at) =>
    valueOf(Math.floor(at / dimension), at % dimension),
  );
}

function clusters(random, size, dimension, width, apart) {
  const centers = generate(5, dimension, (center) => (center ? (random() - 0.5) * apart : 0));
  return generate(size, dimension, (id, axis) => {
    return centers[(id % 5) * dimension + axis] + gaussian(random) * width;
  });
}

/** Ordinary and awkward sets, each as (random, size, dimension) => flat points. */
export const POINT_SETS = {
  uniform: (random, size, d) => generate(size, d, () => random() * 2 - 1),
  clustered: (random, size, d) => clusters(random, size, d, 0.001, 1),
  'tiny clusters far apart': (random, size, d) => clusters(random, size, d, 1e-12, 1e12),
  equal: (random, size, d) => generate(size, d, (_, axis) => axis + 0.1),
  'a grid of ties': (random, size, d) => generate(size, d, () => Math.floor(random() * 6) - 2),
  collinear: (random, size, d) => generate(size, d, (id, axis) => id * (axis % 3) * 0.1),
  'powers of two': (random, size, d) => generate(size, d, (id, axis) => 2 ** -((id + axis) % 1080)),
  'a stack among powers of two': (random, size, d) =>
    generate(size, d, (id) => (id % 4 ? 0 : pick(random, [1, -1]) * 2 ** -(id / 4))),
  'neighboring floats': (random, size, d) =>
    generate(size, d, () => 1 + (Math.floor(random() * 9) - 4) * 2 ** -52),
  'one axis of neighboring floats': (random, size, d) =>
    generate(size, d, (_, axis) => (axis ? random() : 2 ** 52 + Math.floor(random() * 3))),
  'any magnitude': (random, size, d) =>
    generate(size, d, () => gaussian(random) * 10 ** (random() * 600 - 300)),
  huge: (random, size, d) => generate(size, d, () => gaussian(random) * 1e200),
  minute: (random, size, d) => generate(size, d, () => gaussian(random) * 1e-200),
};
