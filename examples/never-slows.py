# A wrong solution, for the judge to catch: this frog never takes a jump of k - 1.
class Solution:
    def canCross(self, stones: List[int]) -> bool:
        jumps = {position: set() for position in stones}
        jumps[0].add(0)
        for position in stones:
            for k in jumps[position]:
                for jump in (k, k + 1):
                    if jump > 0 and position + jump in jumps:
                        jumps[position + jump].add(jump)
        return len(jumps[stones[-1]]) > 0
