"""What people write today, with pandas and scipy: pipeline.py query FILE, or join FILE OTHER K OUT."""

import sys

import numpy as np
import pandas as pd
from scipy.spatial import cKDTree

COORDINATES = ["x", "y", "z"]


def tree_of(table):
    return cKDTree(table[COORDINATES].to_numpy(), balanced_tree=False, compact_nodes=False)


def query(path):
    table = pd.read_csv(path)
    distances, ids = tree_of(table).query(table[COORDINATES].iloc[0], k=11)
    print(table["name"].iloc[ids[1:]].tolist(), distances[-1])


def join(path, other_path, k, output):
    k, own = int(k), path == other_path
    table = pd.read_csv(path)
    other = table if own else pd.read_csv(other_path)
    ranks = list(range(1 + own, k + 1 + own))
    distances, ids = tree_of(other).query(table[COORDINATES].to_numpy(), k=ranks, workers=-1)
    pairs = table.iloc[np.repeat(np.arange(len(table)), k)].reset_index(drop=True)
    pairs["neighbor_rank"] = np.tile(np.arange(1, k + 1), len(table))
    pairs["neighbor_row"] = ids.ravel() + 1
    pairs["neighbor_distance"] = distances.ravel()
    matches = other.iloc[ids.ravel()].reset_index(drop=True).add_prefix("neighbor_")
    pd.concat([pairs, matches], axis=1).to_csv(output, index=False)


globals()[sys.argv[1]](*sys.argv[2:])
