"""Reports and standings: in a browser, as PDF, and for pasting."""

import io
import itertools
import re

import docx
import pypdf
import pytest
from helpers import agent_source, cli, rows, save
from matplotlib.lines import Line2D
from matplotlib.transforms import Bbox

import pacexp
from pacexp.display.document import Bullets, Document, Preformatted, Section, SmallPrint
from pacexp.display.reports.latex_word import latex_table, word_table
from pacexp.display.reports.plots.drawing import Drawing, text_width
from pacexp.display.reports.plots.lines import Point, line_plot
from pacexp.display.reports.sweep import game_pages
from pacexp.display.text import Table, number_format
from pacexp.runs.finished.finished_run import FinishedRun
from pacexp.runs.folder import RunFolder
from pacexp.runs.games import replay, stored

SHORT = ("games=3", "engine.max_ticks=40", "tracking.enabled=false")
PHONE = {"width": 390, "height": 720}
A4_TEXT_POINTS = 160 / 25.4 * 72


@pytest.fixture
def drawings(monkeypatch):
    """The matplotlib figures of the plots that are written, by their captions."""
    made, as_plot = {}, Drawing.as_plot

    def note(drawing, name, caption):
        plot = as_plot(drawing, name, caption)
        made[plot.caption] = drawing._figure
        return plot

    monkeypatch.setattr(Drawing, "as_plot", note)
    return made


def texts_of(figure):
    return [artist for artist in figure.artists if not isinstance(artist, Line2D)]


def assert_no_text_is_cut_off_or_covered(figure):
    boxes = {
        text: Bbox([(0, -2), (text_width(text.text), 8)]).transformed(text.place)
        for text in texts_of(figure)
    }
    assert all(figure.bbox.contains(*corner) for box in boxes.values() for corner in box.corners())
    level = [box for text, box in boxes.items() if text.degrees != 45]
    assert not any(a.overlaps(b) for a, b in itertools.combinations(level, 2))


def assert_fits_a_phone(page, figure_name):
    page.set_viewport_size(PHONE)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    box = page.locator(f"td[data-name='{figure_name}']").first.bounding_box()
    assert box["x"] + box["width"] <= PHONE["width"]


def test_melbournes_report_is_fit_to_hand_in(here, page):
    cli("experiment=melbourne", "budget=1,10,30", *SHORT, "hydra.sweep.dir=s")
    page.goto((here / "s/report.html").as_uri())
    table = page.locator("table, figure").first
    assert "score dev." in table.inner_text() and table.bounding_box()["y"] < 400
    best_budget, propagation = page.locator("b").all_inner_texts()
    assert "budget" in best_budget and "agent.propagation=avg" in propagation
    links = {link.get_attribute("href") for link in page.locator("#files a").all()}
    beside = {path.name for path in here.glob("s/[!.]*.*") if path.suffix != ".json"}
    assert links == beside - {"report.html"}
    assert page.locator("img").count() == len(list(here.glob("s/*.png")))
    assert_fits_a_phone(page, "score mean")
    assert "54 games were cut off" in docx.Document("s/melbourne.docx").paragraphs[0].text
    for name in ("melbourne.tex", "ranking.tex", "report.md"):
        assert "54 games were cut off" in (here / "s" / name).read_text()

    for pdf in here.glob("s/*.pdf"):
        (sheet,) = pypdf.PdfReader(pdf).pages
        assert "cut off at tick 40" in sheet.extract_text()
        assert sheet.mediabox.width == pytest.approx(A4_TEXT_POINTS, abs=1)
        assert {*re.findall(rb"([\d.]+) Tf", sheet.get_contents().get_data())} == {b"10"}
        assert "max" in sheet.extract_text()

    table = rows("s/melbourne.csv")
    _, *word = docx.Document("s/melbourne.docx").tables[0].rows
    word = [[cell.text for cell in row.cells] for row in word]
    latex = re.findall(
        r"^(\w+ & .*) \\\\$", (here / "s/melbourne.tex").read_text("utf-8"), re.MULTILINE
    )
    assert word == [line.split(" & ") for line in latex[1:]]
    for cells, row in zip(word, table, strict=True):
        assert cells[:3] == [row["level"], row["propagation"], row["budget"]]
        assert float(cells[4]) == pytest.approx(float(row["score_mean"]), abs=0.51)


@pytest.mark.parametrize("metric", ["score", "win"])
def test_each_plot_has_a_legend_a_panel_a_maze_and_bars_apart(here, drawings, metric):
    swept = "maze=arcade1,tie,far_food", "budget=1,2,3,4,5", "agent.propagation=max,avg"
    cli(*swept, f"metric={metric}", *SHORT, "pictures=false")
    assert len(drawings) == 4
    for caption, figure in drawings.items():
        texts = [text.text for text in texts_of(figure)]
        titles = [text for text in texts if text.startswith("maze=")]
        assert titles == ["maze=arcade1", "maze=tie", "maze=far_food"]
        assert sum("=" in text for text in texts) >= len(titles) + 2
        assert_no_text_is_cut_off_or_covered(figure)
        lines = figure.findobj(Line2D)
        bars = [line.get_xydata()[::3] for line in lines if line.get_linewidth() == 1]
        if "by" in caption.split():
            assert len({(round(x), round(y)) for own in bars for x, y in own}) == 30


def test_long_names_and_many_panels_fit_into_a_plot(drawings):
    names = [f"$x$ an_agent_with_a_rather_long_name_{number}" for number in range(9)]
    for count in (1, 4, 7):
        panels = {
            f"maze={names[panel]}, level=1": {
                label: [Point(name, 10**panel, 0, 2 * 10**panel) for name in names]
                for label in names[:3]
            }
            for panel in range(count)
        }
        plot = line_plot("plot", panels, "agent", "mean score", "", "")
        assert "$x$" in pypdf.PdfReader(io.BytesIO(plot.pdf)).pages[0].extract_text()
        assert_no_text_is_cut_off_or_covered(drawings[plot.caption])


def test_melbournes_plot_has_the_engines_interval_and_no_budget_of_0(here, monkeypatch):
    panels = {}

    def note(name, own, *texts):
        panels[name] = own
        return line_plot(name, own, *texts)

    keys = "engine=berkeley", "maze=tie", "report=melbourne", "games=8", "pictures=false"
    cli("agent=random,greedy", *keys, "tracking.enabled=false", "hydra.sweep.dir=s")
    monkeypatch.setattr("pacexp.display.reports.plots.lines.line_plot", note)
    cli("report", "s")
    points = [point for (point,) in panels["melbourne"]["level 1"].values()]
    assert {point.x for point in points} == {"n/a"}
    lows = sorted(float(row["score_ci_low"]) for row in rows("s/report.csv"))
    assert sorted(point.low for point in points) == pytest.approx(lows)


def test_a_plot_of_what_no_agent_reports_is_left_out(here):
    cli("agent=random", "seed=0,5", *SHORT, "hydra.sweep.dir=s")
    assert {path.stem for path in here.glob("s/*.pdf")} == {"score_by_seed"}


def test_each_entrys_best_and_worst_game_opens_from_the_standings(here, page):
    save("plugins/still.py", agent_source("return None"))
    cli("tournament", "agents=[random,still]", *SHORT, "hydra.run.dir=t")
    page.goto((here / "t/standings.html").as_uri())
    game = page.frame_locator("dialog iframe")
    for name in ("random", "still"):
        scores = [int(row["score"]) for row in rows(*here.glob(f"t/{name}-*/games.csv"))]
        links = page.locator("#games tr", has_text=name).get_by_role("link").all()
        for link, score in zip(links, (max(scores), min(scores)), strict=True):
            link.click()
            game.get_by_text("Tick 0 of 40").wait_for()
            game.get_by_label("Tick", exact=True).fill("40")
            game.get_by_text(f"Score {score} ").wait_for()
            page.keyboard.press("Escape")
            page.locator("dialog").wait_for(state="hidden")
    assert_fits_a_phone(page, "mean score")
    assert "random" in pypdf.PdfReader("t/standings.pdf").pages[0].extract_text()


def test_text_stays_text_in_latex():
    text = latex_table(Table(["a_b"], [[r"[1] \input{x} 5% & $"]]))
    assert r"{[}1] \textbackslash{}input\{x\} 5\% \& \$ \\" in text and r"a\_b" in text


def test_text_stays_text_in_every_format():
    text = "<b>&*x*\x1b[31m"
    table = Table([text], [[text]])
    blocks = [text, Bullets([text]), SmallPrint(text), table]
    document = Document(text, [Section(text, blocks), Section("Empty", [Bullets([]), ""])])
    assert document.text().count("<b>&*x* [31m") == 7
    assert document.markdown().count(r"&lt;b>&amp;\*x\* \[31m") == 7
    assert "<b>" not in Document(text, [Section(text, [*blocks, Preformatted(text)])]).html()
    assert "Empty" not in document.text() + document.markdown() + document.html()
    word = docx.Document(io.BytesIO(word_table(table, text)))
    assert word.tables[0].cell(1, 0).text == word.paragraphs[0].text == "<b>&*x* [31m"


def test_a_sweeps_worst_game_is_its_worst_and_only_two_replays_are_read(here, monkeypatch):
    cli("budget=2,30", *SHORT, "hydra.sweep.dir=s")
    read, read_record = [], replay.read_record
    for module in (replay, stored):
        monkeypatch.setattr(module, "read_record", lambda p: read.append(p) or read_record(p))
    sweep = RunFolder(here / "s")
    pages = game_pages([*map(FinishedRun, sweep.jobs())])
    assert len(read) == len(set(read)) <= 2
    games = pacexp.load("s").frame().sort_values("score")
    for name, game in (("worst", games.iloc[0]), ("best", games.iloc[-1])):
        for page in (pages[f"{name}_game.html"], (here / f"s/{name}_game.html").read_text("utf-8")):
            assert re.search(rf"<h1>.*\(budget=\d+\), seed \d: {game.score} points", page)
    assert games.iloc[0].score < games.iloc[-1].score


def test_a_column_has_one_number_of_decimals():
    column = [48, 35.25, 1203.4, 0]
    assert [*map(number_format(column), column)] == ["48.0", "35.2", "1,203.4", "0.0"]


def test_any_sweep_has_a_table_to_hand_in(here):
    cli("budget=2,30", *SHORT, "hydra.sweep.dir=s", "name=" + "long " * 40)
    heading, *word = docx.Document("s/ranking.docx").tables[0].rows
    heading, word = [c.text for c in heading.cells], [[c.text for c in r.cells] for r in word]
    latex = re.findall(
        r"^(.* & .*) \\\\$", (here / "s/ranking.tex").read_text("utf-8"), re.MULTILINE
    )
    assert word == [line.replace("\\%", "%").split(" & ") for line in latex[2:]]
    for cells, row in zip(word, rows("s/report.csv"), strict=True):
        shown = dict(zip(heading, cells, strict=True))
        assert shown["budget"] == row["budget"]
        assert float(shown["mean score"]) == pytest.approx(float(row["score_mean"]), abs=0.51)


def test_negative_scores_stay_inside_a_tournaments_plot(here, drawings):
    keys = "agents=greedy,random", "engine=berkeley", "games=8", "pictures=false"
    cli("tournament", *keys, "tracking.enabled=false")
    (figure,) = drawings.values()
    lines = [artist for artist in figure.artists if isinstance(artist, Line2D)]
    (axes,) = (line for line in lines if len(line.get_xdata()) == 3 and line.get_color() == "black")
    (games,) = (line for line in lines if len(line.get_xdata()) == 16 and line.get_marker() == ".")
    assert min(axes.get_xdata()) < min(games.get_xdata())
    assert any(text.text.startswith("-") for text in texts_of(figure))
