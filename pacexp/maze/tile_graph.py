"""Turns a tile map into the graph that an engine plays on."""

import numpy as np
from numpy.typing import NDArray

from pacexp.maze.direction import DIRECTION_COUNT, DOWN, OPPOSITE, RIGHT
from pacexp.maze.graph import Maze, corner_nodes, flood
from pacexp.maze.nodes import FINE_NODES_PER_TILE, WALL, Exits
from pacexp.maze.tiles import GATE, GHOST_TILES, PACMAN, PILL, POWER_PILL, WALL_TILE, TileMap


def one_node_a_tile(tiles: TileMap, wraps: bool = True) -> Maze:
    """The console engine's graph: ghosts start on their tiles and pass gates."""
    ghost_exits = tiles.exits(WALL_TILE, wraps)
    used = flood(ghost_exits, tiles.find(PACMAN + GHOST_TILES + PILL + POWER_PILL))
    exits, coordinates = tiles.exits(WALL_TILE + GATE, wraps), _coordinates(tiles)
    return _numbered(tiles, exits, ghost_exits, coordinates, used, tiles.find(GHOST_TILES), None)


def four_nodes_a_tile(tiles: TileMap) -> Maze:
    """Ms. Pac-Man's graph: a lair and an entry for each ghost replace the ghost house."""
    tile_exits = tiles.exits(WALL_TILE + GATE)
    outside = set(flood(tile_exits, tiles.find(PACMAN)))
    through_gates = tiles.exits(WALL_TILE)
    homes = tiles.find(GHOST_TILES)
    entries = [next((t for t in flood(through_gates, [h]) if t in outside), h) for h in homes]

    exits, coordinates = _subdivide(tile_exits, _coordinates(tiles) * FINE_NODES_PER_TILE)
    used = flood(exits, [*tiles.find(PACMAN + PILL + POWER_PILL), *entries])
    lair = len(exits)
    exits = np.vstack([exits, np.full(DIRECTION_COUNT, WALL)])
    lair_xy = np.median(coordinates[homes or tiles.find(PACMAN)], axis=0).astype(np.int32)
    coordinates = np.vstack([coordinates, lair_xy])
    return _numbered(tiles, exits, exits, coordinates, used, entries, lair)


def _coordinates(tiles: TileMap) -> NDArray[np.int32]:
    row, column = np.divmod(np.arange(len(tiles.tiles), dtype=np.int32), tiles.width)
    return np.stack([column, row], axis=1)


def _subdivide(exits: Exits, coordinates: NDArray[np.int32]) -> tuple[Exits, NDArray[np.int32]]:
    """Put three new nodes on every link."""
    for forward, offset in ((RIGHT, (1, 0)), (DOWN, (0, 1))):
        tails = np.flatnonzero(exits[:, forward] != WALL)
        heads = exits[tails, forward]
        for _ in range(FINE_NODES_PER_TILE - 1):
            new = np.arange(len(exits), len(exits) + len(tails))
            exits = np.vstack([exits, np.full((len(tails), DIRECTION_COUNT), WALL)])
            coordinates = np.vstack([coordinates, coordinates[tails] + offset])
            exits[tails, forward], exits[new, OPPOSITE[forward]] = new, tails
            tails = new
        exits[tails, forward], exits[heads, OPPOSITE[forward]] = heads, tails
    return exits, coordinates


def _numbered(
    tiles: TileMap,
    exits: Exits,
    ghost_exits: Exits,
    coordinates: NDArray[np.int32],
    used: list[int],
    ghost_starts: list[int],
    lair: int | None,
) -> Maze:
    """The maze of the `used` nodes, renumbered in reading order with the lair last."""
    kept = np.array(used)
    kept = kept[np.lexsort(coordinates[kept].T)]
    if lair is not None:
        kept = np.append(kept, lair)
    number = np.full(len(exits) + 1, WALL)  # the spare last entry maps WALL to itself
    number[kept] = np.arange(len(kept))
    is_idle = (number[: len(tiles.tiles)] == WALL) & ~np.isin(tiles.tiles, [WALL_TILE, GATE])
    exits, coordinates = number[exits[kept]], coordinates[kept]
    start = int(number[tiles.find(PACMAN)[0]])
    corners = corner_nodes(coordinates, exits, start)
    return Maze(
        name=tiles.name,
        exits=exits,
        ghost_exits=number[ghost_exits[kept]],
        coordinates=coordinates,
        pills=tuple(number[tiles.find(PILL)].tolist()),
        power_pills=tuple(number[tiles.find(POWER_PILL)].tolist()),
        start=start,
        ghost_starts=tuple(number[ghost_starts].tolist()),
        lair=None if lair is None else len(kept) - 1,
        corners=corners,
        scatter_targets=corners,
        nodes_per_tile=1 if lair is None else FINE_NODES_PER_TILE,
        _idle_floor=tuple(map(tuple, _coordinates(tiles)[is_idle].tolist())),
    )
