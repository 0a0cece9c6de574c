/** The instants at which these calendar days begin and end on this device's clock. */
export function instantsOf(first?: string, last?: string): { from?: string; to?: string } {
  const midnight = (date: string, daysLater: number): string => {
    const day = new Date(`${date}T00:00`);
    // By the calendar, because a day on which the clocks change is not 24 hours long.
    day.setDate(day.getDate() + daysLater);
    return day.toISOString();
  };
  return { from: first && midnight(first, 0), to: last && midnight(last, 1) };
}
