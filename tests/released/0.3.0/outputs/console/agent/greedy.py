"""A baseline that heads for the nearest pill and ignores the ghosts."""

from pacexp import Direction, View

STATELESS = True  # no game leaves anything in this module, so it is imported only once


class Greedy:
    def act(self, view: View) -> Direction | None:
        maze = view.maze
        pills = filter(maze.reachable.__contains__, view.pills + view.power_pills)
        target = maze.nearest(view.pacman, pills)
        if target is None:
            return None
        view.mark([target], "goal")
        return maze.towards(view.pacman, target)
