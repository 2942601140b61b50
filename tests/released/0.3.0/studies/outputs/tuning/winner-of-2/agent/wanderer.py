class Wanderer:
    def __init__(self, restless: float = 0.5):
        self.restless = restless

    def act(self, view):
        turns = view.rng.random() < self.restless
        return view.rng.choice(view.legal_moves if turns else view.onward_moves)
