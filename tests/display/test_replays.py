import json
import re
import shutil
from pathlib import Path

import pytest
from helpers import (
    ENGINES,
    UNTRACKED,
    agent_source,
    cli,
    refusal,
    run_here,
    save,
    stored,
    with_lives,
)
from PIL import Image

from pacexp import PacexpError
from pacexp.display import captions
from pacexp.display.pictures.replay_page import replay_page
from pacexp.runs.games.replay import Replay

COUNT_PIXELS = """colour => {
    const canvas = document.getElementById("maze");
    const {data} = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Uint32Array(data.buffer).filter(pixel => pixel === colour).length;
}"""


def pixels(page, colour):
    return page.evaluate(COUNT_PIXELS, int.from_bytes(bytes.fromhex(colour + "ff"), "little"))


@pytest.mark.parametrize("engine", ENGINES)
def test_a_replay_needs_only_its_run_folder(here, engine):
    cli("maze", "generate", "m.maze")
    result = run_here("agent=greedy", f"engine={engine}", "maze=m.maze", "games=3", *UNTRACKED)
    (here / "m.maze").unlink()
    shutil.move(result.folder, "moved")
    worst = min(result.games, key=lambda game: game.score)
    assert f"seed {worst.seed} scores {worst.score} " in cli("replay", "moved", "--verify").stdout
    printed = cli("replay", "moved", "--seed", 1).stdout
    assert f"Seed 1: score {result.games[1].score} " in printed
    assert ("A life is lost" if with_lives(engine, 2) else "Game over: lost") in printed
    assert "\x1b" not in printed


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda data: data["result"].update(score=999_999), "not the recorded 999999"),
        (lambda data: data.update(moves="R" + data["moves"]), "checksum"),
        (lambda data: data["rules"].update(lives=9), "checksum"),
        (lambda data: data.pop("result"), "damaged"),
        (lambda data: data.update(rules_version=2), "version 2 of the console rules"),
        (lambda data: data.update(format=2), "upgrade pacexp"),
        (lambda data: data.clear(), "damaged"),
    ],
)
def test_verify_fails_clearly(here, damage, words):
    path = run_here("agent=greedy", "games=1", *UNTRACKED).folder / "replays/seed0.json"
    data = stored(path)
    damage(data)
    path.write_text(json.dumps(data))
    assert words in refusal("replay", path, "--verify")


def test_changed_mazes_are_noticed(here):
    folder = run_here("agent=greedy", "games=1", *UNTRACKED).folder
    (maze,) = folder.glob("mazes/*")
    maze.write_text(maze.read_text().replace("#..", "#. ", 1))
    with pytest.raises(PacexpError, match="are not those of"):
        Replay.read(folder / "replays/seed0.json")


def test_ticks_choose_what_the_screen_shows(here):
    folder = run_here("agent=greedy", "games=1", "engine.max_ticks=40", *UNTRACKED).folder
    ticks = re.findall(r"Tick (\d+)", cli("replay", folder, "--ticks", 10, 14).stdout)
    assert ticks == ["10", "14"]
    assert "drop it here" in refusal("replay", folder, "--verify", "--ticks", 10, 14)


@pytest.mark.parametrize("flag", ["--html", "--gif"])
def test_an_export_replaces_no_file(here, flag):
    cli("agent=random", "games=1", "engine.max_ticks=5", "hydra.run.dir=r", *UNTRACKED)
    cli("replay", "r", flag, "export")
    save("holiday.gif", "GIF89a")
    for name in ("export", "holiday.gif", "r/replays/seed0.json"):
        before = (here / name).read_bytes()
        assert f"{Path(name)} exists already" in refusal("replay", "r", flag, name)
        assert (here / name).read_bytes() == before


def test_marking_no_node_shows_in_the_note(here):
    save("plugins/bot.py", agent_source("view.mark([0, -1])", "view.note('hello')"))
    cli("agent=bot", "games=1", "engine.max_ticks=5", "marks=true", "hydra.run.dir=r", *UNTRACKED)
    notes = Replay.read(here / "r/replays/seed0.json").record.notes[2]
    assert notes.note == "view.mark: the maze has no node -1; hello"
    assert list(notes.marked_nodes()) == [("path", 0)]


def test_gif(here):
    run_here("agent=greedy", "games=1", "hydra.run.dir=run", *UNTRACKED)
    cli("replay", "run", "--gif", "game.gif", "--ticks", 5, 24)
    with Image.open("game.gif") as gif:
        assert gif.n_frames == 20
        assert (255, 225, 53) in {colour for _, colour in gif.convert("RGB").getcolors()}


@pytest.mark.parametrize("engine", ["console", "mspacman"])
def test_the_page_plays_scrubs_and_shows_the_true_game(here, page, engine):
    keys = (
        "agent=ucs",
        "heuristic=unshaped",
        "heuristic.crowd=999",
        f"engine={engine}",
        "marks=true",
        "games=1",
    )
    path = run_here(*keys, *UNTRACKED).folder / "replays/seed0.json"
    cli("replay", path, "--html", "game.html")
    views = list(Replay.read(path).views())
    errors = []
    page.on("pageerror", errors.append)
    page.goto((here / "game.html").as_uri())
    page.get_by_text("Tick 0 of").wait_for()
    for colour in ("ffe135", "3346ff", "ff2d2d", "ffa6e3", "ffa33d", "3de8ff"):
        assert pixels(page, colour) > 30
    food = pixels(page, "ffd9b8")

    deaths = [view.tick for view in views if view.died]
    assert page.locator("#events .death").count() == len(deaths) > 0
    assert page.locator("#events .power").count() > 0
    page.locator("#scrubber").fill("100")
    assert f"Score {views[100].score} " in page.locator("#status").inner_text()
    assert "expanded" in page.locator("#thought").inner_text()
    assert pixels(page, "ffd9b8") < food
    page.locator("#scrubber").fill("1")
    assert pixels(page, "1faa59") > 0  # the planned path
    page.locator("#scrubber").fill("0")
    assert pixels(page, "ffd9b8") == food

    def tick():
        return int(re.search(r"Tick (\d+)", page.locator("#status").inner_text())[1])

    page.locator("#next-death").click()
    shown = tick()
    assert 0 < deaths[0] - shown <= 25
    page.get_by_role("button", name="Play").click()
    page.wait_for_function(f"document.getElementById('scrubber').value > {shown}")
    page.get_by_role("button", name="Pause").click()
    assert tick() > shown
    assert errors == []


def opened(page, *keys):
    """The page of a run's one game."""
    path = run_here(*keys, "games=1", *UNTRACKED).folder / "replays/seed0.json"
    cli("replay", path, "--html", path.with_suffix(".html"))
    page.goto(path.with_suffix(".html").as_uri())
    page.get_by_text("Tick 0 of").wait_for()
    return Replay.read(path)


def test_the_page_shows_each_collision_and_its_keys_outlast_a_click(here, page):
    deaths = [view.tick for view in opened(page, "agent=greedy").views() if view.died]
    scrubber, next_death = page.locator("#scrubber"), page.locator("#next-death")
    assert "marks=true" in page.locator("#thought").inner_text()
    assert pixels(page, "ff4d4d") == 0
    white = pixels(page, "ffffff")
    next_death.click()
    (run,) = here.rglob("replays")
    _, tick, *_, no_return, _, way_out = cli("deaths", run).stdout.splitlines()[1].split()
    assert (scrubber.input_value(), tick) == (no_return, str(deaths[0]))
    assert f"going {way_out} escapes" in page.locator("#death").inner_text()
    assert pixels(page, "ffffff") > white + 500
    page.keyboard.press("d")
    assert scrubber.input_value() == str(deaths[0])
    assert re.search(r"Caught by the \w+ ghost", page.locator("#death").inner_text())
    assert pixels(page, "ff4d4d") > 100

    page.keyboard.press("Space")
    assert page.locator("#play").inner_text() == "Pause"
    assert int(scrubber.input_value()) < deaths[1] - 6
    scrubber.click()
    clicked = int(scrubber.input_value())
    page.keyboard.press("ArrowLeft")
    assert scrubber.input_value() == str(clicked - 1)
    page.keyboard.press("End")
    assert next_death.get_attribute("aria-disabled") == "true"


def test_the_page_shades_a_search_and_explains_it(here, page):
    opened(page, "maze=far_food", "budget=2000", "engine.max_ticks=9", "marks=true")
    page.locator("#scrubber").fill("4")
    thought = page.locator("#thought").inner_text()
    assert re.search(r"tie, drawn.*\n3,804 nodes on 14 tiles.*out of reach", thought)
    assert all(pixels(page, shade) > 500 for shade in ("2c2438", "442a66", "8f3fd6", "c77dff"))
    assert re.search(r"(?s)best path.*Times the search", page.locator("#legend").inner_text())


def test_fruit_shows_in_the_terminal_the_gif_and_the_page(here, page):
    replay = opened(page, "agent=greedy", "engine=mspacman2025", "engine.max_ticks=600")
    tick = next(view.tick for view in replay.views() if view.fruit) + 10
    (folder,) = here.glob("outputs/*/*/replays")
    for shown, has_fruit in ((tick, True), (5, False)):
        page.locator("#scrubber").fill(str(shown))
        assert (pixels(page, "3ddc54") > 0) == has_fruit
        assert ("cherries, 100" in page.locator("#status").inner_text()) == has_fruit
        printed = cli("replay", folder.parent, "--ticks", shown, shown + 1).stdout
        assert bool(re.search("#.*F|F.*#", printed)) == ("cherries" in printed) == has_fruit
        cli("replay", folder.parent, "--gif", f"{shown}.gif", "--ticks", shown, shown + 1)
        with Image.open(f"{shown}.gif") as gif:
            colours = {colour for _, colour in gif.convert("RGB").getcolors()}
        assert ((0x3D, 0xDC, 0x54) in colours) == has_fruit


def test_the_page_shows_a_level_that_ran_out_of_time(here, page, drawn):
    opened(page, "agent=greedy", "engine=mspacman2025", f"maze={drawn('#P#.#')}", "engine.levels=2")
    page.locator("#scrubber").fill("3000")
    assert "Level 0 ran out of time" in page.locator("#death").inner_text()
    assert pixels(page, "ff4d4d") > 100


@pytest.mark.parametrize("engine", ["mspacman", "mspacman2025"])
def test_the_courses_lair_shows_its_ghosts(here, page, reference, engine):
    keys = f"engine={engine}", f"maze={reference / engine / 'mazes'}", "engine.max_ticks=9"
    opened(page, "agent=greedy", *keys)
    page.locator("#scrubber").fill("5")
    assert pixels(page, "3de8ff") > 100  # the cyan one is the last to leave


def test_pictures_of_odd_mazes(here, drawn):
    for engine in ("console", "mspacman"):
        keys = f"maze={drawn('#P#.1 #')}", f"engine={engine}", "engine.max_ticks=60"
        folder = run_here("agent=random", *keys, "tracking.enabled=false").folder
        with Image.open(folder / "map.png") as picture:
            assert len(picture.getcolors(9999)) > 2
        assert "<canvas" in replay_page(Replay.read(folder / "replays/seed0.json"))


def test_a_long_game_is_left_out_of_pictures_with_a_note(here, monkeypatch):
    monkeypatch.setattr(captions, "MOST_TICKS", 20)
    keys = "agent=greedy", "games=1", "tracking.enabled=false"
    assert not cli(*keys, "engine.max_ticks=20", "hydra.run.dir=short").stderr
    assert "<canvas" in (here / "short/best_game.html").read_text("utf-8")

    said = cli(*keys, "engine.max_ticks=21", "hydra.run.dir=long").stderr
    assert "over 20 ticks are left out of pictures (seed 0)" in said
    assert "pacexp replay long --seed 0" in said
    assert not (here / "long/map.png").exists()
    for page in ("best_game.html", "summary.html"):
        text = (here / "long" / page).read_text("utf-8")
        assert "left out of pictures" in text and "<canvas" not in text
    cli("replay", "long", "--seed", "0", "--html", "asked.html")
    assert "<canvas" in (here / "asked.html").read_text("utf-8")


def test_a_crash_after_the_last_tick_verifies(here):
    folder = run_here("agent=greedy", "games=1", *UNTRACKED).folder
    data = stored(folder / "replays/seed0.json")
    data["result"]["outcome"] = "crashed"  # as when an agent's code for a game's end fails
    save(folder / "replays/seed0.json", json.dumps(data))
    assert "(crashed)" in cli("replay", folder, "--verify").stdout
