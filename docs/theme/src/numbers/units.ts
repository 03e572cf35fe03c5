/** The units that can be converted. Any other noun is a count of things. */

import { Fraction } from "./fraction.ts";

export interface Unit {
  dimension: string;
  /** A value in this unit is `(value + offset) × factor` in the dimension's base unit. */
  factor: Fraction;
  offset: Fraction;
}

/**
 * For each dimension, rows of a factor, the unit's names, and an optional offset. An English name
 * also matches with a final s. A name in several rows is resolved against the expected unit, and
 * means its first row where it declares one.
 */
const DEFINITIONS: Record<string, [factor: string, names: string, offset?: string][]> = {
  ratio: [["1", "time|x|×|fold|倍"]],
  count: [["1", "time|point|pt|分|点"]],
  proportion: [
    ["1e-2", "%|percentage point|percentage|pp|ppt|point|pt|点"],
    ["1e-3", "‰"],
    ["1e-4", "‱|basis point|bp|基点"],
    ["1e-6", "ppm"],
  ],
  length: [
    ["1e-3", "mm|millimetre|millimeter|毫米"],
    ["1e-2", "cm|centimetre|centimeter|厘米|公分"],
    ["0.1", "dm|分米"],
    ["1", "m|metre|meter|米"],
    ["1e3", "km|kilometre|kilometer|公里"],
    ["0.0254", "in|inch|inches|英寸"],
    ["0.3048", "ft|foot|feet|英尺"],
    ["0.9144", "yd|yard|码"],
    ["1609.344", "mi|mile|英里"],
  ],
  mass: [
    ["1e-6", "µg|μg|ug|mcg|microgram|微克"],
    ["1e-3", "mg|milligram|milligramme|毫克"],
    ["1", "g|gm|gr|gram|gramme|克"],
    ["500", "斤"],
    ["1e3", "kg|kilo|kilogram|kilogramme|公斤"],
    ["1e6", "t|tonne|ton|吨|公吨"],
    ["28.349523125", "oz|ounce|盎司"],
    ["453.59237", "lb|pound|磅"],
  ],
  time: [
    ["1e-3", "ms|millisecond|毫秒"],
    ["1", "s|sec|second|秒"],
    ["60", "min|minute|m|分钟|分"],
    ["3600", "h|hr|hour|小时|钟头|时"],
    ["86400", "d|day|天|日"],
    ["604800", "wk|week|周|星期"],
    ["1209600", "fortnight"],
    ["2629800", "mo|month|月"],
    ["7889400", "quarter|季度"],
    ["31557600", "y|yr|year|annum|年|岁"],
    ["315576000", "decade"],
  ],
  temperature: [
    [
      "9",
      "°c|° c|c|celsius|centigrade|degree c|degree celsius|deg c|摄氏度|°|degree|deg|度",
      "273.15",
    ],
    ["5", "°f|° f|f|fahrenheit|degree f|degree fahrenheit|deg f|华氏度|°|degree|deg|度", "459.67"],
    ["9", "k|kelvin|开尔文"],
  ],
  volume: [
    ["1e-3", "ml|millilitre|milliliter|毫升"],
    ["0.1", "dl|分升"],
    ["1", "l|litre|liter|升|公升"],
    ["3.785411784", "gal|gallon|加仑"],
  ],
  area: [
    ["1", "m²|square metre|square meter|平方米"],
    ["666.6666666667", "亩"],
    ["4046.8564224", "acre|英亩"],
    ["1e4", "ha|hectare|公顷"],
    ["1e6", "km²|平方公里"],
  ],
  pressure: [
    ["1", "pa|pascal|帕"],
    ["100", "hpa|mbar|millibar|毫巴"],
    ["1e3", "kpa"],
    ["1e5", "bar"],
    ["101325", "atm|atmosphere|大气压"],
    ["6894.757", "psi"],
    ["133.322387", "mmhg|mm hg|mm of mercury|毫米汞柱|mm|毫米"],
    ["3386.389", "inhg|in hg|inches hg|inches of mercury|英寸汞柱|in|inch|inches|英寸"],
  ],
  information: [
    ["1", "nat|奈特"],
    ["0.69314718056", "bit|比特"],
  ],
  dollars: [["1", "$|dollar|usd|美元"]],
  euros: [["1", "€|euro|eur|欧元"]],
  pounds: [["1", "£|pound|gbp|英镑"]],
  yuan: [["1", "¥|yuan|rmb|cny|元"]],
};

export const COUNT: Unit = { dimension: "count", factor: Fraction.ONE, offset: Fraction.ZERO };

const UNITS_BY_NAME = new Map<string, Unit[]>();
for (const [dimension, rows] of Object.entries(DEFINITIONS)) {
  for (const [factor, names, offset = "0"] of rows) {
    const unit = {
      dimension,
      factor: Fraction.fromDecimal(factor),
      offset: Fraction.fromDecimal(offset),
    };
    for (const name of names.split("|")) {
      UNITS_BY_NAME.set(name, [...(UNITS_BY_NAME.get(name) ?? []), unit]);
    }
  }
}
const NAMES_LONGEST_FIRST = [...UNITS_BY_NAME.keys()].sort((a, b) => b.length - a.length);

/** Return the length of `name`, or of its plural, at the start of `phrase`; or else 0. */
function matchName(phrase: string, name: string): number {
  if (!phrase.startsWith(name)) return 0;
  if (!/[a-z]$/.test(name)) return name.length;
  const suffix = (name.length > 1 ? /^s?(?![a-z])/ : /^(?![a-z])/).exec(phrase.slice(name.length));
  return suffix ? name.length + suffix[0].length : 0;
}

function containsUnit(phrase: string): boolean {
  const words = phrase.split(" ").filter((word) => word.length > 1 && word !== "in");
  return words.some((word) =>
    NAMES_LONGEST_FIRST.some((name) => matchName(word, name) && /[a-z]/.test(name)),
  );
}

/**
 * Return each unit that the normalized `phrase` can mean: `[COUNT]` for an ordinary noun, and none
 * for a derived unit that is not in the table, such as "square cm".
 */
export function findUnits(phrase: string): Unit[] {
  const text = phrase.replace(/^[个-]|\./g, "").replace(/^degrees /, "degree ");
  const name = NAMES_LONGEST_FIRST.find((candidate) => matchName(text, candidate));
  if (name === undefined) return containsUnit(text) || /[²³]/.test(text) ? [] : [COUNT];
  const remainder = text.slice(matchName(text, name));
  // What follows a percent sign only describes it, as in "25% of days".
  if (name !== "%" && (containsUnit(remainder) || /[²³]/.test(remainder))) return [];
  return UNITS_BY_NAME.get(name) ?? [];
}

export function convertValue(value: Fraction, from: Unit, to: Unit): Fraction {
  return value.add(from.offset).multiply(from.factor).divide(to.factor).subtract(to.offset);
}
