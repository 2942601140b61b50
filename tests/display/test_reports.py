"""Reports and standings: in a browser, as PDF, and for pasting."""

import re

import docx
import pypdf
import pytest
from helpers import agent_source, cli, rows, save

from pacexp.display.reports.plots import lines as plots
from pacexp.display.reports.tables.latex_word import latex_table
from pacexp.display.text import Table, number_format

SHORT = ("games=3", "engine.max_ticks=40", "tracking.enabled=false")
PHONE = {"width": 390, "height": 720}
A4_TEXT_POINTS = 160 / 25.4 * 72


@pytest.fixture
def figures(monkeypatch):
    """Those that are written, by their captions."""
    made, as_plot = {}, plots.as_plot

    def note(figure, caption):
        made[caption] = figure
        return as_plot(figure, caption)

    monkeypatch.setattr(plots, "as_plot", note)
    return made


def assert_fits_a_phone(page, figure_name):
    page.set_viewport_size(PHONE)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    box = page.locator(f"td[data-name='{figure_name}']").first.bounding_box()
    assert box["x"] + box["width"] <= PHONE["width"]


def test_melbournes_report_is_fit_to_hand_in(here, page):
    cli("experiment=melbourne", "budget=1,10,30", *SHORT, "hydra.sweep.dir=s")
    page.goto((here / "s/report.html").as_uri())
    order = page.locator("h2, figure, table").evaluate_all("all => all.map(e => e.tagName)")
    assert order[:2] == ["H2", "FIGURE"] and order[-4:] == ["H2", "TABLE"] * 2
    best_budget, propagation = page.locator("ul").first.locator("li").all_inner_texts()
    assert "best budget" in best_budget and propagation.startswith("max against avg")
    assert page.locator("figure").first.bounding_box()["y"] < 400
    captions = page.locator("figure figcaption").all_inner_texts()
    assert len(captions) == page.locator("img").count() == len(list(here.glob("s/*.png")))
    assert_fits_a_phone(page, "score mean")

    for caption in captions:
        (sheet,) = pypdf.PdfReader(here / "s" / caption.split()[-1]).pages
        assert sheet.mediabox.width == pytest.approx(A4_TEXT_POINTS, abs=1)
        assert {*re.findall(rb"([\d.]+) Tf", sheet.get_contents().get_data())} == {b"10"}
        assert "max" in sheet.extract_text()

    table = rows("s/melbourne.csv")
    _, *word = docx.Document("s/melbourne.docx").tables[0].rows
    word = [[cell.text for cell in row.cells] for row in word]
    latex = re.findall(r"^(\w+ & .*) \\\\$", (here / "s/melbourne.tex").read_text(), re.MULTILINE)
    assert word == [line.split(" & ") for line in latex[1:]]
    for cells, row in zip(word, table, strict=True):
        assert cells[:3] == [row["level"], row["propagation"], row["budget"]]
        assert float(cells[4]) == pytest.approx(float(row["score_mean"]), abs=0.051)


@pytest.mark.parametrize("metric", ["score", "win"])
def test_each_plot_has_a_legend_a_panel_a_maze_and_bars_apart(here, figures, metric):
    swept = "maze=arcade1,tie,far_food", "budget=1,2,3,4,5", "agent.propagation=max,avg"
    cli(*swept, f"metric={metric}", *SHORT, "pictures=false")
    assert len(figures) == 6
    for caption, figure in figures.items():
        titles = [axes.get_title() for axes in figure.axes]
        assert titles == ["maze=arcade1", "maze=tie", "maze=far_food"]
        assert len(figure.legends[0].texts) >= 2
        for axes in figure.axes if "95%" in caption else ():
            bars = [bar for lines in axes.collections for bar in lines.get_segments()]
            assert len({round(x, 2) for (x, _), _ in bars}) == len(bars) == 10
            assert min(low for (_, low), _ in bars) >= 0
            assert metric == "score" or max(high for _, (_, high) in bars) <= 100


def test_a_plot_of_what_no_agent_reports_is_left_out(here):
    cli("agent=random", "seed=0,5", *SHORT, "hydra.sweep.dir=s")
    assert {path.stem for path in here.glob("s/*.pdf")} == {"score_by_seed", "agent_memory"}


@pytest.mark.parametrize(
    ("keys", "name"),
    [
        (["budget=1,2"], "worst_game.html"),
        (["budget=1,2", "metric=win"], "score_by_budget.pdf"),
        (["budget=1"], "summary.html"),
    ],
)
def test_a_resume_spares_a_users_file_of_a_name_that_it_now_needs(here, keys, name):
    cli(*keys, *SHORT, "pictures=false", "hydra.run.dir=s")
    users = save(f"s/{name}", "private")
    more = ["metric=score"] if len(keys) > 1 else []
    printed = cli("resume=s", "games=4", "pictures=true", *more, code=1).stderr
    assert f"has {name}, which pacexp would write to" in printed
    assert users.read_text() == "private"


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
            page.get_by_role("button", name="Close").click()
    assert_fits_a_phone(page, "mean")
    assert "random" in pypdf.PdfReader("t/standings.pdf").pages[0].extract_text()


def test_text_stays_text_in_latex():
    text = latex_table(Table(["a_b"], [[r"[1] \input{x} 5% & $"]]))
    assert r"{[}1] \textbackslash{}input\{x\} 5\% \& \$ \\" in text and r"a\_b" in text


def test_a_column_has_one_number_of_decimals():
    column = [485, 359.25, 1203.4, 0]
    assert [*map(number_format(column), column)] == ["485.0", "359.2", "1,203.4", "0.0"]


def test_any_sweep_has_a_table_to_hand_in(here):
    cli("budget=2,30", *SHORT, "hydra.sweep.dir=s", "name=" + "long " * 40)
    heading, *word = docx.Document("s/ranking.docx").tables[0].rows
    heading, word = [c.text for c in heading.cells], [[c.text for c in r.cells] for r in word]
    latex = re.findall(r"^(.* & .*) \\\\$", (here / "s/ranking.tex").read_text(), re.MULTILINE)
    assert word == [line.replace("\\%", "%").split(" & ") for line in latex[2:]]
    for cells, row in zip(word, rows("s/report.csv"), strict=True):
        shown = dict(zip(heading, cells, strict=True))
        assert shown["budget"] == row["budget"]
        assert float(shown["mean score"]) == pytest.approx(float(row["score_mean"]), abs=0.05)
