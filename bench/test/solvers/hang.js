export function canCross() {
  while (true);
}
