// The textbook solution, which others in its language are raced against. Keep it plain.
bool canCross(vector<int>& stones) {
  unordered_map<long long, unordered_set<int>> jumpsTo;
  for (int position : stones) jumpsTo[position];
  jumpsTo[stones[0]].insert(0);
  for (long long position : stones) {
    for (int jump : jumpsTo[position]) {
      for (int next = max(jump - 1, 1); next <= jump + 1; next++) {
        auto landing = jumpsTo.find(position + next);
        if (landing != jumpsTo.end()) landing->second.insert(next);
      }
    }
  }
  return !jumpsTo[stones.back()].empty();
}
