# The textbook solution, which others in its language are raced against. Keep it plain.
def canCross(stones):
    jumps_to = {position: set() for position in stones}
    jumps_to[stones[0]].add(0)
    for position in stones:
        for jump in jumps_to[position]:
            for step in (jump - 1, jump, jump + 1):
                if step > 0 and position + step in jumps_to:
                    jumps_to[position + step].add(step)
    return len(jumps_to[stones[-1]]) > 0
