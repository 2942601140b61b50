import contextlib
import shutil
from pathlib import Path

import pytest
from helpers import ENGINES, cli, play, refusal, save
from hypothesis import given, settings
from hypothesis import strategies as st
from pacexp.plugins.random import Random

from pacexp import Game, PacexpError
from pacexp.maze.formats.text import MAX_FILE_BYTES
from pacexp.maze.series import load_series, maze_text, parse_maze, read_maze, series_hash
from pacexp.maze.tile_graph import four_nodes_a_tile

ARCADE = load_series("arcade1")[0]


def as_node_table(maze):
    counts = (len(maze), len(maze.pills), len(maze.power_pills), len(maze.junctions), 114, 130)
    rows = [("A", maze.start, maze.lair, maze.ghost_starts[0], *counts)]
    for node in range(len(maze)):
        food = [kind.index(node) if node in kind else -1 for kind in (maze.pills, maze.power_pills)]
        rows.append((node, *maze.xy(node), *maze.exits[node], *food))
    return "".join("\t".join(map(str, row)) + "\n" for row in rows)


TEXTS = {
    "maze": maze_text(ARCADE),
    "lay": "%%%%%%%\n%P.o G%\n%.%%% %\n%.....%\n%%%%%%%\n",
    "dat": "".join(" ".join(str(" #.o-1234P".index(c)) for c in r) + "\n" for r in ARCADE.rows)
    + "3\n",
    "tsv": as_node_table(four_nodes_a_tile(parse_maze("#P..o1#", Path("small")))),
}

SAVED_AS = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "trailing spaces": lambda text: text.replace("\n", "  \t\n").encode(),
    "blank lines": lambda text: ("\n" + text.replace("\n", "\n\n")).encode(),
    "title": lambda text: ("Café level 2 (v1.0)\n" + text).encode("latin-1"),
    "comment": lambda text: ("# my maze\n" + text).encode(),
    "no final newline": lambda text: text.rstrip().encode(),
    "indented": lambda text: "".join("  " + line for line in text.splitlines(True)).encode(),
}


def read(tmp_path, content, name="m.txt"):
    (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_maze(tmp_path / name)


@pytest.mark.parametrize("way", SAVED_AS)
@pytest.mark.parametrize("kind", TEXTS)
def test_files_as_people_save_them_give_the_same_maze(tmp_path, kind, way):
    assert read(tmp_path, SAVED_AS[way](TEXTS[kind])) == read(tmp_path, TEXTS[kind])


@pytest.mark.parametrize("separator", ["\t", ",", ", ", ";", "   "])
@pytest.mark.parametrize("kind", ["dat", "tsv"])
def test_any_separator_between_numbers(tmp_path, kind, separator):
    text = TEXTS[kind].replace("\t", " ")
    assert read(tmp_path, text.replace(" ", separator)) == read(tmp_path, text)


@pytest.mark.parametrize("kind", TEXTS)
def test_the_stored_spelling_reads_back(tmp_path, kind):
    layout = read(tmp_path, TEXTS[kind])
    assert read(tmp_path, maze_text(layout)) == layout


@pytest.mark.parametrize("name", ["A", "my maze", "7"])
def test_a_node_table_needs_no_picture_size(tmp_path, name):
    whole = read(tmp_path, TEXTS["tsv"])
    short = read(tmp_path, TEXTS["tsv"].replace("\t114\t130", "").replace("A", name))
    assert (short.rows, short.header[:7]) == (whole.rows, whole.header[:7])
    assert read(tmp_path, maze_text(short)) == short


def test_a_pacai_board_has_agent_0_for_pacman(tmp_path):
    board = '{\n  "class": "Board"\n}\n---\n' + TEXTS["lay"].replace("P", "0").replace("G", "1")
    assert read(tmp_path, board) == read(tmp_path, TEXTS["lay"])


@pytest.mark.parametrize(
    "text", ["@@@@@\n@A F@\n@@@@@\n", "3 12\n" + "1 0 0 2 0 0 0 0 3 0 2 1\n" * 3, "A few words.\n"]
)
def test_a_file_in_another_format_is_called_that(tmp_path, text):
    with pytest.raises(PacexpError, match="no maze format"):
        read(tmp_path, text)


def test_no_level_of_a_folder_goes_missing_unseen(here):
    maze = "A title\n#####\n#P..#\n#####\n"
    for name in ("easy.txt", "hard.maze", "level1.txt", "level2.txt"):
        save(f"levels/{name}", maze)
    save("levels/README", "# Levels\nThese are the levels.\nHave fun.\n")
    printed = cli("maze", "check", "levels")
    assert printed.stdout.count(": ok") == 2
    assert printed.stderr.endswith("left out: easy.txt, hard.maze\n")
    save("levels/level2.txt", maze.replace("P", "p"))
    assert "level2.txt, line 3" in refusal("maze", "check", "levels")


def test_course_level_has_its_tiles_and_number(tmp_path):
    assert read(tmp_path, TEXTS["dat"]).rows == ARCADE.rows
    assert read(tmp_path, TEXTS["dat"].replace(" ", "\n")).level_number == 3
    assert read(tmp_path, TEXTS["dat"].removesuffix("3\n")).level_number == 0


def test_ragged_rows_and_either_wall(tmp_path):
    clean = read(tmp_path, TEXTS["lay"])
    assert read(tmp_path, "#######\n#P.o G#\n#.### #\n#.....\n########\n") == clean
    assert read(tmp_path, "#####\n P.\n#####\n").rows[1] == " P.  "


def test_of_many_ghosts_the_first_four_play(tmp_path):
    tiles = read(tmp_path, "#GG.PG2G#")
    assert tiles.rows == ("#23.P41 #",)
    assert "line 1, column 8: of 5 ghosts the first 4 play" in tiles.warnings[0]


def test_unreachable_pills_are_a_warning(tmp_path):
    (warning,) = read(tmp_path, "#P.#..#").warnings
    assert "line 1, column 5: Pac-Man cannot reach 2 pills" in warning


def changed(kind, old, new):
    assert old in TEXTS[kind]
    return TEXTS[kind].replace(old, new, 1)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("", "line 1, column 1: the file is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0", "line 2, column 1: this is a binary file"),
        ("####\n#..#\n####", "line 1, column 1: no Pac-Man"),
        ("#####\n#P.P#\n#####", "line 2, column 4: a second Pac-Man"),
        ("#####\n#P.x#\n#####", "line 2, column 4: unknown character 'x'"),
        ("A title\n" * 9 + "#####\n#P.x#\n#####", "line 11, column 4: unknown character 'x'"),
        ("##?##\n#P..#\n#####", "line 1, column 3: unknown character '?'"),
        ("#######\n#P.##G#\n#######", "line 2, column 6: this ghost is walled in"),
        ("####\n#P #\n####", "no pills"),
        ("pacexp-maze 2\n#P.#", "line 1, column 13: this pacexp reads maze format 1"),
        (("#" * 300 + "\n") * 300, "over the limit of 65,536 tiles"),
        (b"#" * (MAX_FILE_BYTES + 1), "over the limit of 8 MB"),
        (TEXTS["dat"][:200], "line 4, column 32: the file ends after 100 of 812 cells"),
        (TEXTS["dat"] + "1\n", "line 31, column 1: too many numbers"),
        (changed("dat", "1 2 2", "1 12 2"), "line 2, column 3: 12 is out of range for a cell"),
        (changed("dat", "1 2 2", "1 x 2"), "line 2, column 3: found 'x'"),
        (changed("dat", "5", "0"), "ghost 0 has no start"),
        (changed("dat", "6", "5"), "line 14, column 29: ghost 0 starts twice"),
        (changed("dat", "9", "0"), "no Pac-Man; mark the start with 9"),
        ("".join(TEXTS["tsv"].splitlines(True)[:9]), "the file ends after 8 of 18 nodes"),
        (TEXTS["tsv"][:-8], "line 19, column 18: a node has 9 numbers, not 7"),
        (changed("tsv", "1\t5\t0\t-1\t2", "1\t5\t0\t-1\t-1"), "line 4, column 15: one-way link"),
        (
            changed("tsv", "1\t5\t0\t-1\t2", "1\t5\t0\t-1\t99"),
            "line 3, column 10: 99 is out of range",
        ),
        (changed("tsv", "18\t2\t1", "18\t3\t1"), "line 1, column 14: the header counts 3 pills"),
        (changed("tsv", "A\t0\t17", "A\t0\tx"), "line 1, column 5: found 'x'"),
        (changed("tsv", "A\t0\t17\t", ""), "line 1, column 1: the header needs a name and 9"),
        (changed("tsv", "A\t0\t17", "A\t0\t3"), "the lair must be a node without neighbours"),
    ],
    ids=lambda value: value[:40] if isinstance(value, str) else "bytes",
)
def test_what_cannot_be_played_is_located(tmp_path, content, words):
    with pytest.raises(PacexpError) as error:
        read(tmp_path, content)
    assert str(error.value).startswith(str(tmp_path / "m.txt"))
    assert words in str(error.value)
    assert "\n" not in str(error.value)


def test_folder_takes_numbered_mazes_in_natural_order(tmp_path):
    for name in ("level10.LAY", "level2.lay", "template.lay"):
        (tmp_path / name).write_text(TEXTS["lay"])
    (tmp_path / "notes1.txt").write_text("Remember the milk.")
    (tmp_path / "README-week1.md").write_text("A maze looks like this:\n```\n###\n#P#\n###\n```\n")
    assert [layout.name for layout in load_series(tmp_path)] == ["level2", "level10"]
    (tmp_path / "level3.lay").write_text("%%%\n%.%\n")
    with pytest.raises(PacexpError, match=r"level3\.lay"):
        load_series(tmp_path)


def test_the_courses_own_data_folder(tmp_path, reference):
    for name in "abcd":
        shutil.copy(reference / f"mspacman/mazes/{name}.tsv", tmp_path / name)
        (tmp_path / f"d{name}").write_text("0\n12\n-1\n" * 300_000)
    assert series_hash(load_series(tmp_path)) == series_hash(
        load_series(reference / "mspacman/mazes")
    )
    with pytest.raises(PacexpError, match="add engine=mspacman"):
        Game("console", tmp_path)


@pytest.mark.parametrize("engine", ENGINES)
def test_every_reference_tile_maze_plays(reference, engine):
    paths = [*reference.glob("berkeley/*.lay"), *reference.glob("console/levels/*.dat")]
    assert len(paths) == 28
    for path in paths:
        assert play(Random(), engine=engine, maze=path, max_ticks=200).over


def test_a_maze_at_the_size_limit_plays(drawn):
    path = drawn("P" + "." * 255, *["." * 256] * 255)
    assert play(Random(), engine="console", maze=path, max_ticks=1).pills_left == 256 * 256 - 2


@st.composite
def damaged(draw):
    text = TEXTS[draw(st.sampled_from(sorted(TEXTS)))]
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(text)))
        patch = draw(st.text("0123456789-#%.oPG_ \t\n,é", max_size=4))
        text = text[:at] + patch + text[at + draw(st.integers(0, 4)) :]
    return text.encode()


@settings(max_examples=400)
@given(damaged() | st.binary(max_size=60) | st.text("#.oPG- \n", max_size=30).map(str.encode))
def test_any_file_is_refused_in_one_line_or_plays(tmp_path_factory, content):
    path = tmp_path_factory.getbasetemp() / "fuzzed"
    path.write_bytes(content)
    try:
        layout = read_maze(path)
    except PacexpError as error:
        assert "line" in str(error) or "no maze format" in str(error)
        assert "\n" not in str(error)
        return
    assert parse_maze(maze_text(layout), path) == layout
    assert play(Random(), engine="mspacman", maze=path, max_ticks=130).over
    with contextlib.suppress(PacexpError):  # node tables
        assert play(Random(), engine="console", maze=path, max_ticks=30).over
