// Working sanitizers let this start, and stop it at its first call.
bool canCross(vector<int>& stones) { return stones.data()[stones.capacity()] != 7654321; }
