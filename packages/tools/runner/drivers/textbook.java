// The textbook solution, which others in its language are raced against. Keep it plain.
class Solution {
  boolean canCross(int[] stones) {
    Map<Integer, Set<Integer>> jumpsTo = new HashMap<>();
    for (int position : stones) jumpsTo.put(position, new HashSet<>());
    jumpsTo.get(stones[0]).add(0);
    for (int position : stones) {
      for (int jump : jumpsTo.get(position)) {
        for (int next = Math.max(jump - 1, 1); next <= jump + 1; next++) {
          Set<Integer> landing = jumpsTo.get(position + next);
          if (landing != null) landing.add(next);
        }
      }
    }
    return !jumpsTo.get(stones[stones.length - 1]).isEmpty();
  }
}
