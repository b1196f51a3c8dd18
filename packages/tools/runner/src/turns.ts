// The one loop that times things against each other. It uses no Node API.

/**
 * Times each of a field once a turn, for as long as `goesOn`, and returns each one's times. A
 * machine's speed drifts, but is nearly the same within a turn, so equal indexes make fair ratios.
 * The order alternates, so that none always follows the same neighbour.
 */
export async function inTurns<Entrant, Time>(
  field: readonly Entrant[],
  time: (entrant: Entrant, turn: number) => Time | Promise<Time>,
  goesOn: (turn: number) => boolean,
): Promise<Time[][]> {
  const times = field.map((): Time[] => []);
  const order = [...field.keys()];
  for (let turn = 0; goesOn(turn); turn++, order.reverse()) {
    for (const at of order) times[at]!.push(await time(field[at]!, turn));
  }
  return times;
}
