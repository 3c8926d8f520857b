// Seeded tables with the awkward shapes of real ones.

/** A source of numbers between 0 and 1. */
export function seeded(seed: number) {
  let state = 12_345 + 7919 * seed;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

/** `features` draws a row from standard normals, and `score` gives its log-odds. */
export function made(rows, seed, features, score) {
  const uniform = seeded(seed);
  const normal = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
  const x = Array.from({ length: rows }, () => features(normal));
  const y = Uint8Array.from(x, (row) => Number(uniform() < 1 / (1 + Math.exp(-score(row)))));
  return { x: Float64Array.from(x.flat()), y, featureCount: x[0].length };
}

const patient = (normal) => [Math.round(50 + 12 * normal()), Math.round(125 + 18 * normal())];

/** A radius with its perimeter and area, which are all but the same thing, and two more measures. */
function tumour(normal) {
  const radius = 14 + 3 * normal();
  const [perimeter, area] = [6.5 * radius + 1.5 * normal(), 3.1 * radius ** 2 + 15 * normal()];
  return [radius, 19 + 4 * normal(), perimeter, area, 0.1 + 0.014 * normal()];
}

const wideRow = (normal) => {
  const shared = normal();
  return Array.from({ length: 60 }, (_, j) => (shared + 0.2 * normal()) * (1 + j));
};

export const madeTables = {
  rareEvents: (seed = 0) => made(5000, seed, patient, ([age, bp]) => -6.5 + 0.067 * age - 0.018 * bp),
  weakSignal: (seed = 0) => made(3000, seed, patient, ([age]) => -1.5 + 0.008 * age),
  nearlyParallel: (seed = 0) => made(570, seed, tumour, (x) => -31 + x[0] + 0.3 * x[1] + 100 * x[4]),
  timestamps: (seed = 0) =>
    made(
      400,
      seed,
      (normal) => [1.7e9 + Math.round(100 * normal())],
      ([time]) => (time - 1.7e9) / 100,
    ),
  tiny: (seed = 0) =>
    made(
      300,
      seed,
      (normal) => [1e-7 * normal()],
      ([x]) => 3e7 * x,
    ),
  wide: (seed = 0) => made(3000, seed, wideRow, (x) => x[0] - x[1] / 4),
  plain: (seed = 0) =>
    made(
      300,
      seed,
      (normal) => [normal(), normal()],
      ([a, b]) => a - b,
    ),
};

/** Its second column marks a few rows, all of class 1. */
export const rareLevel = () =>
  made(
    1000,
    0,
    (normal) => [50 + 12 * normal(), Number(normal() > 2.5)],
    ([age, rare]) => (age - 50) / 20 + 99 * rare,
  );
