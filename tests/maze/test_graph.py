import math
from pathlib import Path

import numpy as np
import pytest
from scipy.sparse import csr_array
from scipy.sparse.csgraph import shortest_path

from pacexp import Direction, Game, PacexpError, kernel
from pacexp.maze.generate import Generated, generate
from pacexp.maze.series import bundled_names, load_series, maze_text, parse_maze
from pacexp.maze.tile_graph import four_nodes_a_tile, one_node_a_tile

UP, RIGHT, DOWN, LEFT = Direction


def assert_arcade_like(tiles):
    walls = [row.replace("-", "#") for row in tiles.rows]
    assert all([c == "#" for c in row] == [c == "#" for c in row[::-1]] for row in walls)
    assert any(row[0] != "#" for row in walls)
    assert parse_maze(maze_text(tiles), Path(tiles.name)).warnings == ()
    for maze in (one_node_a_tile(tiles), four_nodes_a_tile(tiles)):
        assert all(len(maze.moves(node)) > 1 for node in maze.reachable)
        assert maze.reachable >= {*maze.pills, *maze.power_pills}
        assert (len(maze.power_pills), len(maze.ghost_starts)) == (4, 4)
    assert maze.reachable == set(range(len(maze) - 1))


def test_our_four_mazes_are_fit_for_the_arcade():
    series = load_series("arcade")
    assert [tiles.width for tiles in series] == [28] * 4
    for tiles in series:
        assert_arcade_like(tiles)


@pytest.mark.parametrize("width", [15, 16, 17, 28, 41])
@pytest.mark.parametrize("height", [13, 14, 15, 29])
def test_generated_mazes_are_too(width, height):
    for tiles in generate(Generated(width, height, seed=width, count=5)):
        assert (tiles.width, len(tiles.rows)) == (width, height)
        assert_arcade_like(tiles)


def test_a_generated_maze_depends_on_its_seed_alone():
    assert generate(Generated(count=2))[1] == generate(Generated(seed=1))[0]
    assert len({tiles.rows for tiles in generate(Generated(count=16))}) == 16


def test_bundled_mazes_load_without_warnings():
    assert all(layout.warnings == () for name in bundled_names() for layout in load_series(name))


@pytest.mark.parametrize("engine", ["console", "mspacman"])
def test_distances_are_scipys(engine):
    maze = Game(engine).view.maze
    tails, ways = np.nonzero(maze.exits >= 0)
    links = csr_array((np.ones(len(tails)), (tails, maze.exits[tails, ways])), [len(maze)] * 2)
    nodes = sorted(maze.reachable)
    for source in nodes[::97]:
        expected = shortest_path(links, indices=source)[nodes]
        assert [maze.distance(source, node) for node in nodes] == expected.tolist()


def test_distances_stay_right_when_the_cache_must_recycle(drawn):
    view = Game(
        maze=drawn("#" * 120, *["#" + "." * 118 + "#"] * 80, "#P" + "#" * 118, "#" * 120)
    ).view
    rows = len(view.tables.distances) - 1
    assert rows < len(view.maze)
    for source in (5, 5 + rows, 5, 5 + 2 * rows):
        manhattan = view.maze.distance(source, 0, "manhattan")
        assert kernel.distance(view.tables, view.state, source, 0) == manhattan


def test_paths_pass_gates_only_where_nothing_else_connects(drawn):
    maze = Game(
        maze=drawn("#########", "#P-.#1 ##", "# # #####", "#   -2###", "#########")
    ).view.maze
    assert maze.distance(maze.start, maze.pills[0]) == 6
    assert maze.distance(maze.start, maze.ghost_starts[1]) == 6
    assert maze.distance(maze.start, maze.ghost_starts[0]) == math.inf
    assert maze.path(maze.start, maze.ghost_starts[0]) is None


def test_questions_about_places(drawn):
    maze = Game(
        maze=drawn("#######", "#.   .#", "# # # #", "#  P  #", "### ###", "#######")
    ).view.maze
    at = {maze.xy(node): node for node in range(len(maze))}
    shapes = [maze.shape(at[xy]) for xy in ((1, 1), (2, 1), (3, 1), (3, 3), (3, 4))]
    assert shapes == ["turn", "corridor", "t", "cross", "dead_end"]
    assert maze.junctions == (at[3, 1], at[3, 3])
    assert maze.moves(maze.start, heading=UP) == (UP, RIGHT, LEFT)
    assert maze.moves(at[3, 4], heading=DOWN) == (UP,)
    assert maze.nearest(maze.start, maze.pills) == maze.farthest(maze.start, maze.pills) == at[1, 1]
    assert (maze.towards(maze.start, at[1, 1]), maze.away(maze.start, at[1, 1])) == (UP, RIGHT)
    assert maze.distance(at[1, 1], at[5, 3], "euclidean") == math.sqrt(20)
    assert maze.path(maze.start, at[3, 1]) == [maze.start, at[3, 2]]
    assert len(maze.path(at[2, 3], maze.start, heading=LEFT)) == 7
    with pytest.raises(PacexpError, match="no node"):
        maze.distance(len(maze), 0)


@pytest.mark.parametrize(
    "question",
    [
        *("xy(-1)", "shape(-1)", "is_junction(-1)", "neighbours(-1)", "neighbour(-1, 0)"),
        *("moves(-1)", "ghost_moves(-1)", "distance(0, -1)", "distance(0, -1, 'manhattan')"),
        *("path(-1, -1)", "path(0, -1)", "towards(0, -1)", "away(-1, 0)"),
        *("nearest(0, [-1])", "farthest(0, [1, -1], 'euclidean')", "nearest(-1, [0], 'manhattan')"),
    ],
)
def test_a_negative_node_is_an_error(question):
    with pytest.raises(PacexpError, match="has no node -1"):
        eval(f"maze.{question}", {"maze": Game().view.maze})


def test_a_ghosts_path_leaves_the_lair():
    maze = Game().view.maze
    path = maze.path(maze.ghost_starts[0], maze.start, heading=UP)
    assert len(path) == maze.distance(maze.ghost_starts[0], maze.start)


def test_nearest_and_farthest_leave_out_what_cannot_be_reached():
    maze = Game("mspacman").view.maze
    rng, cut_off = np.random.default_rng(0), maze.lair
    assert maze.distance(maze.start, cut_off) == math.inf
    for count in range(30):
        among = [cut_off, *rng.integers(len(maze), size=count).tolist(), cut_off]
        gaps = {node: maze.distance(maze.start, node) for node in among}
        reached = [node for node in among if gaps[node] < math.inf]
        assert maze.nearest(maze.start, among) == min(reached, key=gaps.get, default=None)
        assert maze.farthest(maze.start, among) == max(reached, key=gaps.get, default=None)
    assert maze.nearest(maze.start, []) is maze.farthest(maze.start, [], "euclidean") is None
