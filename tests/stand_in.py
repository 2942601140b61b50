"""A stand-in for the Charles University framework, of either year.

It has the names that the launcher calls, and no rules: it follows the games that `greedy` has
played in pacexp, and throws if it is called out of turn or fed another move than theirs.
"""

import shutil
import subprocess
from pathlib import Path
from string import Template

from helpers import save
from pacexp.plugins.greedy import Greedy

from pacexp import Game

ENGINES = {2018: "mspacman", 2025: "mspacman2025"}
SEEDS = range(3)
# Long enough for the ghosts to come out, so that games have deaths as well as levels.
MAZE = """\
########################
#P..o..................#
#.####################.#
#.....................1#
########################
"""

_SOURCES = {
    "$c/Direction": """
        public enum Direction {
            NONE, UP, RIGHT, DOWN, LEFT;
            public final int index = ordinal() - 1;
        }""",
    "$c/pacman/PacManAction": """
        public class PacManAction {
            private Direction direction = Direction.NONE;
            public void set(Direction wanted) { direction = wanted; }
            public void set(int index) { direction = Direction.values()[index + 1]; }
            public Direction get() { return direction; }
            public PacManAction clone() {
                PacManAction twin = new PacManAction();
                twin.direction = direction;
                return twin;
            }
        }""",
    "$c/pacman/IPacManController": """
        public interface IPacManController {
            void reset(G game);
            void nextLevel(G game);
            void tick(G game, long due);
            void killed();
            PacManAction getAction();
        }""",
    "$c/pacman/PacManControllerBase": """
        public abstract class PacManControllerBase implements IPacManController {
            protected PacManAction pacman = new PacManAction();
            protected G live;
            public void reset(G game) { live = game; }
            public void nextLevel(G game) {}
            public void killed() {}
            public PacManAction getAction() { return pacman; }
        }""",
    "$c/ghosts/game/GameGhosts": """
        public class GameGhosts {
            public int tick = -1;
            private boolean wasReset;
            public GameGhosts(int count) {}
            public void reset(G game) { wasReset = true; }
            public void tick(G game, long due) {
                System.out.println("the team's chatter");
                if (wasReset) tick = game.tick;
            }
            public GameGhosts getActions() { return this; }
            public GameGhosts clone() { return this; }
        }""",
    "game/core/G": """
        public class G {
            public static Random rnd;
            public int tick;
            protected List<int[]> script; // a move; before it node, score, level, lives, over
            public int advice() { return script.get(tick)[0]; }
            public int getCurPacManLoc() { return script.get(tick)[1]; }
            public int getScore() { return script.get(tick)[2]; }
            public int getCurLevel() { return script.get(tick)[3]; }
            public int getLivesRemaining() { return script.get(tick)[4]; }
            public boolean gameOver() { return script.get(tick)[5] == 1; }
            public G copy() {
                G twin = new G();
                twin.tick = tick;
                twin.script = script;
                return twin;
            }
            protected void follow(int seed) {
                script = new ArrayList<>();
                Scanner lines = new Scanner(G.class.getResourceAsStream("seed" + seed));
                while (lines.hasNextLine()) {
                    String[] words = lines.nextLine().split(" ");
                    script.add(Arrays.stream(words).mapToInt(Integer::parseInt).toArray());
                }
            }
            protected void step(int move, GameGhosts team) {
                if (move != advice() || team.tick != tick) throw new RuntimeException("astray");
                tick++;
            }
        }""",
}
_OF_THE_YEAR = {
    2018: {
        "game/PacManSimulator": """
            public class PacManSimulator {
                public static class GameConfig { public int seed = -1; }
            }""",
        "game/core/_G_": """
            public class _G_ extends G {
                private Random twin;
                public void newGame(game.PacManSimulator.GameConfig config) {
                    long first = rnd.nextLong();
                    int seed = 0;
                    while ((twin = new Random(seed)).nextLong() != first) seed++;
                    follow(seed);
                }
                public void advanceGame(PacManAction action, GameGhosts team) {
                    if (rnd.nextLong() != twin.nextLong()) throw new IllegalStateException("drawn");
                    step(action.get().index, team);
                }
            }""",
    },
    2025: {
        "game/GameConfig": "public class GameConfig { public int seed = -1; }",
        "game/core/_G_": """
            public class _G_ extends G {
                private int pause;
                public void newGame(game.GameConfig own, GameGhosts team) { follow(own.seed); }
                public boolean isSuspended() { return pause > 0; }
                public void advanceGame(int move, GameGhosts team) {
                    if (pause > 0) {
                        pause--;
                        return;
                    }
                    int lives = getLivesRemaining();
                    step(move, team);
                    if (getLivesRemaining() != lives) pause = 3;
                }
            }""",
    },
}
_IMPORTS = "import java.util.*; import game.core.*; import $c.*; import $c.pacman.*;"


def controllers(year):
    return "game.controllers" if year == 2018 else "controllers"


def student(year, tick="", more="", name="MyAgent", package=""):
    """The source of an agent that follows the script, after doing `tick`."""
    return Template(f"""{f"package {package};" if package else ""}
{_IMPORTS}
public final class {name} extends PacManControllerBase {{
    {more}
    public void tick(G game, long due) {{
        pacman.set(game.advice());
        {tick}
    }}
}}
""").substitute(c=controllers(year))


def build(year, folder):
    """Returns its classpath. Like the course's, it has a student's class that does nothing."""
    sources, classes = Path(folder, "src"), Path(folder, "classes")
    for name, body in (_SOURCES | _OF_THE_YEAR[year]).items():
        name = name.replace("$c", controllers(year).replace(".", "/"))
        package = name.rpartition("/")[0].replace("/", ".")
        text = f"package {package}; {_IMPORTS} import $c.ghosts.game.*; {body}"
        save(sources / f"{name}.java", Template(text).substitute(c=controllers(year)))
    save(sources / "MyAgent.java", student(year, 'throw new Error("the skeleton");'))
    save(sources / "Built.java", student(year, name="Built", package="team"))
    subprocess.run(["javac", "-d", classes, *sources.rglob("*.java")], check=True)
    mazes = save(classes / "game/core/resources/data/a", MAZE).parent
    for name in "bcd":
        shutil.copy(mazes / "a", mazes / name)
    for seed in SEEDS:
        save(classes / f"game/core/seed{seed}", _script(Game(ENGINES[year], mazes, seed)))
    return classes


def _script(game):
    lines = []
    while True:
        view, move = game.view, Greedy().act(game.view)
        numbers = -1 if move is None else move, view.pacman, view.score, view.level, view.lives
        lines.append(" ".join(str(int(number)) for number in (*numbers, view.over)))
        if view.over:
            return "\n".join(lines)
        game.step(move)
