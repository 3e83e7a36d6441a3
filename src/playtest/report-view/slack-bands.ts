export interface SlackBand {
  /** In ticks. */
  readonly least: number;
  readonly range: string;
  readonly colour: string;
  /** Tighter is more broken, so that the bands do not differ by colour alone. */
  readonly dash: readonly number[];
}

/** From the widest to the tightest. */
export const SLACK_BANDS: readonly SlackBand[] = [
  { least: 24, range: '24+', colour: '#6fdc8c', dash: [] },
  { least: 12, range: '12–23', colour: '#f5e663', dash: [12, 2] },
  { least: 6, range: '6–11', colour: '#ffa14a', dash: [6, 2] },
  { least: 0, range: '0–5', colour: '#ff6b7a', dash: [3, 2] },
];

export function bandOf(slack: number): SlackBand {
  return SLACK_BANDS.find(({ least }) => slack >= least)!;
}
