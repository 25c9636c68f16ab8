#include "contender.hpp"
#include <nanoflann.hpp>

// DIMENSION and the THREADS that build are fixed when compiling.
struct Cloud {
  std::vector<double> points;
  size_t kdtree_get_point_count() const { return points.size() / DIMENSION; }
  double kdtree_get_pt(size_t id, size_t axis) const { return points[id * DIMENSION + axis]; }
  template <class Box> bool kdtree_get_bbox(Box &) const { return false; }
};

// Its authors advise the simple adaptor in few dimensions, and the unrolled one in more.
using Distance = std::conditional_t<(DIMENSION < 4), nanoflann::L2_Simple_Adaptor<double, Cloud>,
                                    nanoflann::L2_Adaptor<double, Cloud>>;
using Tree = nanoflann::KDTreeSingleIndexAdaptor<Distance, Cloud, DIMENSION>;

int main(int argc, char **argv) {
  Cloud cloud{readValues(argv[1])};
  Tree tree(DIMENSION, cloud, {16});
  uint32_t ids[64];
  double squares[64];
  runTasks(
      argc, argv, cloud.points, [&] { Tree(DIMENSION, cloud, {16, nanoflann::KDTreeSingleIndexAdaptorFlags::None, THREADS}); },
      [&](const double *query, int k) { return tree.knnSearch(query, k, ids, squares), squares[k - 1]; });
}
