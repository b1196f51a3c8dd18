// Goes before a C++ solution: what solutions use with no include, and the driver's side of the
// protocol in src/session.ts. That stands here, where none of the solution's macros can reach it.
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <chrono>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <functional>
#include <iostream>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <pthread.h>
#include <queue>
#include <random>
#include <ranges>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <vector>
#ifndef FROG_JUMP_FEW_HEADERS
#include <any>
#include <bit>
#include <cfloat>
#include <charconv>
#include <cinttypes>
#include <complex>
#include <forward_list>
#include <fstream>
#include <iomanip>
#include <mutex>
#include <numbers>
#include <optional>
#include <span>
#include <thread>
#include <valarray>
#include <variant>
#endif
using namespace std;
class Solution;
#define FROG_JUMP_REPLY "\nfrog-jump "

namespace frog_jump {

// A zeroed object on the heap, since some have tables of many megabytes for fields.
template <class Class> auto fresh() {
  auto drop = [](Class* object) { object->~Class(), free(object); };
  return unique_ptr<Class, decltype(drop)>(new (calloc(1, sizeof(Class))) Class, drop);
}

template <class Int, class Call> void* serve(void* function) {
  FILE *requests = fdopen(3, "rb"), *replies = fdopen(3, "w");
  auto number = [&] {
    double value = 0;
    fread(&value, 8, 1, requests);
    return value;
  };
  vector<vector<Int>> rivers;
  char request[16];
  size_t count;
  fputs(FROG_JUMP_REPLY "{}\n", replies);
  while (!fflush(replies) && fscanf(requests, "%15s %zu", request, &count) == 2 && fgetc(requests)) {
    if (!strcmp(request, "rivers")) {
      rivers.resize(count);
      bool fits = true;
      for (auto& stones : rivers) {
        stones.resize(number());
        for (Int& stone : stones) {
          double position = number();
          fits &= (stone = position) == position;
        }
      }
      fputs(fits ? FROG_JUMP_REPLY "{}\n" : FROG_JUMP_REPLY "{\"error\":\"the positions do not fit in its integers\"}\n", replies);
      continue;
    }
    chrono::duration<double, milli> spent{};
    vector<size_t> yes(rivers.size());
    for (size_t call = 0; call < count * rivers.size(); call++) {
      vector<Int> copy = rivers[call % rivers.size()];
      auto start = chrono::steady_clock::now();
      bool answer = bool((*static_cast<Call*>(function))(copy));
      spent += chrono::steady_clock::now() - start;
      yes[call % rivers.size()] += answer;
    }
    // Printed as whole nanoseconds, which no locale spells differently.
    fprintf(replies, FROG_JUMP_REPLY "{\"ms\":%.0fe-6,\"heard\":", spent.count() * 1e6);
    for (size_t river = 0; river < yes.size(); river++)
      fprintf(replies, "%c{\"answer\":%s%s}", river ? ',' : '[', yes[river] ? "true" : "false",
              yes[river] && yes[river] < count ? ",\"other\":false" : "");
    fputs("]}\n", replies);
  }
  _Exit(0);
}

// Serves on a thread with a deep stack, and never returns, so the solution's own main never runs.
template <class Int, class Call> bool start(Call call) {
  pthread_attr_t attributes;
  pthread_t thread;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, 1 << 28);
  return pthread_create(&thread, &attributes, serve<Int, Call>, &call) || pthread_join(thread, nullptr);
}

template <class Int, class Call> constexpr bool takes = is_invocable_v<Call, vector<Int>&>;

template <class Call, class... Others> bool startFirst(Call call, Others... others) {
  if constexpr (takes<int, Call>) return start<int>(call);
  else if constexpr (takes<long, Call>) return start<long>(call);
  else if constexpr (takes<long long, Call>) return start<long long>(call);
  else if constexpr (sizeof...(Others) > 0) return startFirst(others...);
  else static_assert(!sizeof(Call), "NO_CAN_CROSS");
}

struct Method {
  template <class Stones, class Class = Solution>
  auto operator()(Stones& stones) const -> decltype(declval<Class&>().canCross(stones)) {
    return fresh<Class>()->canCross(stones);
  }
};

}  // namespace frog_jump
