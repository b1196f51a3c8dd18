// Goes after a C++ solution, so that it starts once the solution's globals are ready.
static const bool frog_jump_started = frog_jump::startFirst(
    frog_jump::Method(),
    [](auto& frog_jump_stones) -> decltype(canCross(frog_jump_stones)) { return canCross(frog_jump_stones); });
