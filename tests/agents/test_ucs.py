import pytest
from helpers import UNTRACKED, refusal, run_here
from pacexp.plugins.ucs import Ucs
from pacexp.plugins.ucs.spread import NEVER

from pacexp import Direction, Game, MazeWeights, kernel

# Both backends share the shaping, so it is held against figures worked out by hand. In a single
# row a node is its column less one.
WEIGHTS = MazeWeights(
    ghost=1000, ghost_near=40, ghost_towards=2, ghost_heading=100, power_pill=7, near=4, sight=6
)


def shaped(drawn, row, weights=WEIGHTS):
    agent = Ucs(heuristic=weights)
    agent.act(Game(maze=drawn(row)).view)
    return agent.board


def test_a_ghost_threatens_what_lies_ahead_of_it_within_sight(drawn):
    game, agent = Game(maze=drawn("#G           P.#")), Ucs(heuristic=WEIGHTS)
    for _ in range(2):
        game.step(None)  # out of its dead end, it can only head right
    agent.act(game.view)
    assert agent.board.threat.tolist() == [NEVER, NEVER, 0, 1, 2, 3, 4, 5, 6, *[NEVER] * 5]


def test_safe_ground_ends_where_the_ghost_would_be_as_early(drawn):
    board = shaped(drawn, "#. G     P o#")
    assert board.arrival.tolist() == [*[NEVER] * 6, 2, 1, 0, 1, 2]
    assert board.survival.tolist()[6:] == [4, 5, NEVER, NEVER, NEVER]


def test_links_cost_more_near_towards_and_onto_a_ghost_and_onto_a_power_pill(drawn):
    costs = shaped(drawn, "#. G     P o#").costs
    onto_ghost, one_away, two_away, three_away = 1000 + 40, 30, 20, 10
    unsafe_and_towards = [onto_ghost, one_away, two_away, three_away]
    assert costs[3:8, Direction.LEFT].tolist() == [*(1 + c + 102 for c in unsafe_and_towards), 1]
    assert costs[2:5, Direction.RIGHT].tolist() == [1 + 30 + 100, 1 + 20 + 100, 1 + 10 + 100]
    assert costs[8:10, Direction.RIGHT].tolist() == [1, 1 + 7]


@pytest.mark.parametrize(("crowd", "goals"), [(5, [11]), (7, [10])], ids=["pill", "power pill"])
def test_a_power_pill_is_saved_until_the_ghosts_are_close(drawn, crowd, goals):
    board = shaped(drawn, "#. G     P o.#", MazeWeights(sight=6, crowd=crowd))
    assert board.is_goal.nonzero()[0].tolist() == goals


@pytest.mark.parametrize("engine", ["console", "mspacman2025"])
def test_backends_choose_the_same_moves(engine):
    game, compiled, python = Game(engine, seed=1), Ucs(), Ucs("python")
    hunted = False
    while not game.view.over and game.view.tick < 600:
        move = compiled.act(game.view)
        if game.view.tick % 5 == 0 or engine == "console":
            assert python.act(game.view) == move
        assert compiled.board.costs.min() >= 1
        hunted |= game.view.invincible
        game.step(move)
    assert hunted


def test_goes_for_fruit_only_on_safe_ground():
    game, agent, aimed, shunned, eaten = Game("mspacman2025", levels=3), Ucs(), 0, 0, 0
    while not game.view.over:
        before = game.view
        game.step(agent.act(before))
        if fruit := before.fruit:
            goals = agent.board.is_goal.nonzero()[0].tolist()
            aimed += goals == [fruit.node]
            if agent.board.arrival[fruit.node] == NEVER:
                assert fruit.node not in goals
                shunned += 1
            eaten += not game.view.fruit and game.view.score - before.score >= fruit.points
    assert min(aimed, shunned, eaten) > 0


def test_frontiers_play_alike_at_another_cost(here):
    keys = "agent=ucs", "games=1", "engine.max_ticks=12", *UNTRACKED
    jobs = run_here(*keys, "agent.backend=python", "agent.frontier=replace,lazy,duplicate").jobs
    metrics = {job.config["agent"]["frontier"]: job.metrics for job in jobs}
    assert len({own["nodes_expanded"] for own in metrics.values()}) == 1
    assert metrics["duplicate"]["agent.pushes"] > metrics["lazy"]["agent.pushes"]
    assert metrics["duplicate"]["agent.stale_pops"] > metrics["replace"]["agent.stale_pops"] == 0
    assert "add agent.backend=python" in refusal(*keys, "agent.frontier=replace")


def test_takes_the_long_way_round_a_ghost(drawn):
    game = Game(
        maze=drawn("###########", "#         #", "# ####### #", "#.4      P#", "###########")
    )
    assert Ucs().act(game.view) == Direction.UP
    blind = MazeWeights(ghost=0, ghost_near=0, ghost_towards=0, ghost_heading=0, sight=0)
    assert Ucs(heuristic=blind).act(game.view) == Direction.LEFT


def test_flees_when_no_goal_is_safe(drawn):
    game = Game(maze=drawn("#.4   P      #"))
    assert Ucs().act(game.view) == Direction.RIGHT


def test_clears_our_bar_on_the_course_seeds(here, reference):
    keys = "experiment=charles", f"maze={reference / 'mspacman/mazes'}", "workers=1", *UNTRACKED
    result = run_here(*keys)
    assert result.metrics["score_mean"] >= 20_000
    label = " (indicative)" if result.metrics["late_moves"] else ""  # as on a busy machine
    verdict = (result.folder / "charles.txt").read_text()
    assert verdict.startswith(f"Charles mark: full credit{label}\n")
    assert run_here(*keys, "heuristic=unshaped").metrics["score_mean"] < 10_000


def plain_threat(view, sight):
    """A breadth-first search for each ghost, with nothing kept from the tick before."""
    exits, threat = view.maze.ghost_exits.tolist(), [NEVER] * len(view.maze)
    for number, ghost in enumerate(view.ghosts):
        wait = kernel.lair_wait(view.tables, view.state, number)
        if max(wait, ghost.edible_time) >= sight:
            continue
        origin = view.maze.ghost_starts[number] if wait else ghost.node
        onward = [n for way, n in enumerate(exits[origin]) if way != ghost.heading ^ 2 and n >= 0]
        ticks, queue = {origin: wait + ghost.edible_time // 2}, [origin]
        for node in queue:
            threat[node] = min(threat[node], max(ticks[node], ghost.edible_time))
            for ahead in onward if node == origin and onward else exits[node]:
                if ahead >= 0 and ahead not in ticks and ticks[node] < sight:
                    ticks[ahead] = ticks[node] + 1
                    queue.append(ahead)
    return threat


@pytest.mark.parametrize(("engine", "sight"), [("console", 9.5), ("mspacman", 15.88)])
def test_what_is_kept_from_tick_to_tick_never_goes_stale(engine, sight):
    weights = MazeWeights(sight=sight)
    game, agent = Game(engine, seed=2), Ucs(heuristic=weights)
    while not (view := game.view).over and view.tick < 700:
        game.step(agent.act(view))
        if view.tick % 7 == 0:
            fresh = Ucs(heuristic=weights)
            fresh.act(view)
            assert (agent.board.costs == fresh.board.costs).all()
            assert agent.board.threat.tolist() == plain_threat(view, agent.shaping.sight)
    assert view.tick > 100
