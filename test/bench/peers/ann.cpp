#include "contender.hpp"
#include <ANN/ANN.h>

int main(int argc, char **argv) {
  auto points = readValues(argv[1]);
  int dimension = std::stoi(argv[3]);
  std::vector<ANNpoint> rows;
  for (size_t at = 0; at < points.size(); at += dimension) rows.push_back(&points[at]);
  ANNbd_tree tree(rows.data(), rows.size(), dimension, 16);
  ANNidx ids[64];
  ANNdist squares[64];
  runTasks(
      argc, argv, points, [&] { ANNbd_tree(rows.data(), rows.size(), dimension, 16); },
      [&](double *query, int k) { return tree.annkSearch(query, k, ids, squares), squares[k - 1]; });
}
