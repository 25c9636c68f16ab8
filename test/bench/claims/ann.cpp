// Priority search in ANN's bd-tree with one point a leaf, so that points visited are cells visited.
// Usage: ann DIMENSION POINTS QUERIES EPS...   Standard input: the points, then the queries, as
// float64. Output, for each ε and query: the squared distance found and the points visited.
#include <ANN/ANN.h>
#include <cstdio>
#include <cstdlib>

// The library counts this in every build, unlike the statistics of ANNperf.h.
extern int ANNptsVisited;

int main(int argc, char **argv) {
  const int dimension = atoi(argv[1]), size = atoi(argv[2]), queries = atoi(argv[3]);
  ANNpointArray points = annAllocPts(size + queries, dimension);
  const size_t values = size_t(size + queries) * dimension;
  if (fread(points[0], sizeof(ANNcoord), values, stdin) != values) return 1;
  ANNbd_tree tree(points, size, dimension, 1);
  for (int arg = 4; arg < argc; arg++) {
    for (int query = 0; query < queries; query++) {
      ANNidx id;
      ANNdist square;
      tree.annkPriSearch(points[size + query], 1, &id, &square, atof(argv[arg]));
      printf("%.17g %d\n", square, ANNptsVisited);
    }
  }
}
