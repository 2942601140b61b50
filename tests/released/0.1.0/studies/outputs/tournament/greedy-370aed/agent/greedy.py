"""A baseline that heads for the nearest pill and ignores the ghosts."""

from pacexp import Direction, View


class Greedy:
    def act(self, view: View) -> Direction | None:
        maze = view.maze
        food = filter(maze.reachable.__contains__, view.pills + view.power_pills)
        target = maze.nearest(view.pacman, food)
        if target is None:
            return None
        view.mark([target], "goal")
        return maze.towards(view.pacman, target)
