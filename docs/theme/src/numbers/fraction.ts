export function computeGcd(a: bigint, b: bigint): bigint {
  while (b) [a, b] = [b, a % b];
  return a < 0n ? -a : a;
}

/** An exact rational number. A float rounds 1 − 10⁻²⁰ to 1, and a product of tiny rates to 0. */
export class Fraction {
  static readonly ZERO = new Fraction(0n);
  static readonly HALF = new Fraction(1n, 2n);
  static readonly ONE = new Fraction(1n);

  readonly numerator: bigint;
  /** Always positive, and coprime with the numerator. */
  readonly denominator: bigint;

  constructor(numerator: bigint, denominator = 1n) {
    if (denominator === 0n) throw new RangeError(`denominator is 0, with numerator ${numerator}`);
    const divisor = computeGcd(numerator, denominator) * (denominator < 0n ? -1n : 1n);
    this.numerator = numerator / divisor;
    this.denominator = denominator / divisor;
  }

  /** Parse a machine-written decimal, such as `-1.25` or `3e-07`. */
  static fromDecimal(text: string): Fraction {
    const match = /^([+-]?\d*)\.?(\d*)(?:e([+-]?\d+))?$/.exec(text);
    if (!match || !/^[^e]*\d/.test(text))
      throw new SyntaxError(`text is not a decimal: "${text}"`);
    const [, integer = "", decimals = "", exponent = "0"] = match;
    return new Fraction(BigInt(integer + decimals)).shift(Number(exponent) - decimals.length);
  }

  static sum(values: readonly Fraction[]): Fraction {
    return values.reduce((total, value) => total.add(value), Fraction.ZERO);
  }

  get isZero(): boolean {
    return this.numerator === 0n;
  }

  get isNegative(): boolean {
    return this.numerator < 0n;
  }

  get isInteger(): boolean {
    return this.denominator === 1n;
  }

  /** The power of ten of a positive number's first digit: −2 for 0.05. */
  get exponent(): number {
    const estimate = String(this.numerator).length - String(this.denominator).length;
    return this.isLessThan(Fraction.ONE.shift(estimate)) ? estimate - 1 : estimate;
  }

  add({ numerator, denominator }: Fraction): Fraction {
    return new Fraction(
      this.numerator * denominator + numerator * this.denominator,
      this.denominator * denominator,
    );
  }

  subtract(other: Fraction): Fraction {
    return this.add(other.negate());
  }

  multiply({ numerator, denominator }: Fraction): Fraction {
    return new Fraction(this.numerator * numerator, this.denominator * denominator);
  }

  divide({ numerator, denominator }: Fraction): Fraction {
    return new Fraction(this.numerator * denominator, this.denominator * numerator);
  }

  negate(): Fraction {
    return new Fraction(-this.numerator, this.denominator);
  }

  abs(): Fraction {
    return this.isNegative ? this.negate() : this;
  }

  /** Return 1 minus this number. */
  complement(): Fraction {
    return Fraction.ONE.subtract(this);
  }

  /** Multiply by 10 to the power `exponent`. */
  shift(exponent: number): Fraction {
    const scale = new Fraction(10n ** BigInt(Math.abs(exponent)));
    return exponent < 0 ? this.divide(scale) : this.multiply(scale);
  }

  /** Round to `decimals` places. Halves round away from zero, as they do in the build. */
  round(decimals = 0): Fraction {
    const { numerator, denominator } = this.shift(decimals);
    const half = numerator < 0n ? -denominator : denominator;
    return new Fraction((2n * numerator + half) / (2n * denominator)).shift(-decimals);
  }

  isLessThan(other: Fraction): boolean {
    return this.numerator * other.denominator < other.numerator * this.denominator;
  }

  isGreaterThan(other: Fraction): boolean {
    return other.isLessThan(this);
  }

  equals(other: Fraction): boolean {
    return this.numerator === other.numerator && this.denominator === other.denominator;
  }

  toString(): string {
    return this.isInteger ? String(this.numerator) : `${this.numerator}/${this.denominator}`;
  }
}
