/** The states of an explorer, which Python computed at build time. */

/** A text for each state, stored without repeats: state `i` has `texts[index[i]]`. */
interface TextColumn {
  texts: string[];
  index: number[];
}

export interface ExplorerStates {
  /** For each slider, the label of each stop. */
  readings: string[][];
  sentence: TextColumn;
  marks: TextColumn[];
}

export interface ExplorerState {
  readings: string[];
  sentence: string;
  svg: string;
}

/** Returns the state in which slider `i` is at stop `positions[i]`. The last slider varies fastest. */
export function selectState(states: ExplorerStates, positions: number[]): ExplorerState {
  const stateIndex = states.readings.reduce(
    (index, stops, slider) => index * stops.length + (positions[slider] ?? 0),
    0,
  );
  const getText = ({ texts, index }: TextColumn) => texts[index[stateIndex] ?? -1] ?? "";
  return {
    readings: states.readings.map((stops, slider) => stops[positions[slider] ?? 0] ?? ""),
    sentence: getText(states.sentence),
    svg: states.marks.map(getText).join(""),
  };
}
