"""Python contenders, run as: contender.py NAME POINTS QUERIES DIMENSION TASK…"""

import sys
import time

import numpy as np

EARTH_RADIUS_KM = 6371.0088


class Scipy:
    def __init__(self, points):
        from scipy.spatial import cKDTree

        # Sliding-midpoint splits build faster than the default medians, and search as fast.
        self.tree = cKDTree(points, leafsize=16, balanced_tree=False, compact_nodes=False)

    def batch(self, queries, k):
        return self.tree.query(queries, k=[k])[0].sum()

    def single(self, queries, k):
        return sum(self.tree.query(query, k=[k])[0][0] for query in queries)

    def within(self, queries, radius):
        return sum(map(len, self.tree.query_ball_point(queries, radius, return_sorted=False)))

    def count(self, queries, radius):
        return self.tree.query_ball_point(queries, radius, return_length=True).sum()


class Pykdtree:
    def __init__(self, points):
        from pykdtree.kdtree import KDTree

        self.tree = KDTree(points, leafsize=16)

    def batch(self, queries, k):
        return self.tree.query(queries, k=k)[0].reshape(-1, k)[:, -1].sum()


class Numpy:
    def __init__(self, points):
        self.points, self.squares = points, (points**2).sum(axis=1)

    def single(self, queries, k):
        total = 0
        for query in queries:
            kth = np.argpartition(self.squares - 2 * (self.points @ query), k - 1)[k - 1]
            total += np.linalg.norm(self.points[kth] - query)
        return total


class Sklearn:
    def __init__(self, points):
        from sklearn.neighbors import NearestNeighbors

        self.model = NearestNeighbors().fit(points)

    def batch(self, queries, k):
        return self.model.kneighbors(queries, k)[0][:, -1].sum()


class Balltree:
    def __init__(self, points):
        from sklearn.neighbors import BallTree

        self.tree = BallTree(np.radians(points), leaf_size=16, metric="haversine")

    def places(self, queries, k):
        return self.tree.query(np.radians(queries), k)[0][:, -1].sum() * EARTH_RADIUS_KM


def report(task, work):
    work(0.1)
    best = float("inf")
    for _ in range(3):
        start = time.perf_counter()
        total = work(1)
        best = min(best, time.perf_counter() - start)
    print(task, best, float(total))


name, points_path, queries_path, dimension, *tasks = sys.argv[1:]
points, queries = (np.fromfile(path).reshape(-1, int(dimension)) for path in (points_path, queries_path))
Contender = globals()[name.capitalize()]
index = Contender(points)
for task in tasks:
    if task == "build":
        report(task, lambda _: Contender(points) and 0)
        continue
    method, text = task.split(":")
    argument = float(text) if method in ("within", "count") else int(text)
    asked = queries
    if method == "all":
        method, asked, argument = "batch", points, argument + 1
    report(task, lambda share: getattr(index, method)(asked[: max(1, int(share * len(asked)))], argument))
