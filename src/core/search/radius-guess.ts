/**
 * Guesses how far a query's k-th neighbor is from the last few queries', which in a sorted batch
 * lie beside it. A search within the guess meets few points that it must later throw out. If it
 * finds k they are the nearest, and otherwise it is run again without the guess.
 */
export class RadiusGuess {
  radius = Infinity;
  private typical = Infinity;
  /** Settles where about one guess in twenty is short, whatever k and the dimension are. */
  private margin: number;

  /** In many dimensions neighbors lie at nearly one distance, and a wide margin holds far more. */
  constructor(dimension: number) {
    this.margin = Math.max(0.1, 1 / dimension);
  }

  learn(distance: number): void {
    const short = distance > this.radius;
    this.margin = short ? Math.min(3, this.margin * 1.14) : Math.max(0.001, this.margin * 0.993);
    this.typical = this.typical < Infinity ? 0.7 * this.typical + 0.3 * distance : distance;
    this.radius = this.typical * (1 + this.margin);
  }
}
