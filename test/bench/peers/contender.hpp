// Every contender is run as: PROGRAM POINTS QUERIES DIMENSION TASK…
// A task is "build" or NAME:ARGUMENT. For each it prints: the task, seconds, and a check sum.
#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <fstream>
#include <string>
#include <vector>

inline std::vector<double> readValues(const char *path) {
  std::ifstream file(path, std::ios::binary | std::ios::ate);
  std::vector<double> values(file.tellg() / sizeof(double));
  file.seekg(0).read(reinterpret_cast<char *>(values.data()), values.size() * sizeof(double));
  return values;
}

// `work` takes the share of its input to use. Prints the best of three runs, after a warm-up.
template <class Work> void report(const std::string &task, Work work) {
  double best = INFINITY, sum = work(0.1);
  for (int run = 0; run < 3; run++) {
    auto start = std::chrono::steady_clock::now();
    sum = work(1.0);
    best = std::min(best, std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
  }
  std::printf("%s %.9g %.17g\n", task.c_str(), best, sum);
}

// `build` makes a tree and drops it. `kthSquare(point, k)` asks one that is kept.
template <class Build, class Search>
void runTasks(int argc, char **argv, std::vector<double> &points, Build build, Search kthSquare) {
  auto queries = readValues(argv[2]);
  int dimension = std::stoi(argv[3]);
  for (int i = 4; i < argc; i++) {
    std::string task = argv[i];
    if (task == "build") {
      report(task, [&](double) { return build(), 0.0; });
      continue;
    }
    // A point is its own nearest, so all-rows queries ask for one more.
    bool own = task.rfind("all:", 0) == 0;
    int k = std::stoi(task.substr(task.find(':') + 1)) + own;
    auto &asked = own ? points : queries;
    report(task, [&](double share) {
      double sum = 0;
      size_t count = share * asked.size() / dimension;
      for (size_t j = 0; j < count; j++) sum += std::sqrt(kthSquare(&asked[j * dimension], k));
      return sum;
    });
  }
}
