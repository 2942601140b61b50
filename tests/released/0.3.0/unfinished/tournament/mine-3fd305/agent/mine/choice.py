def pick(view, reverse):
    return view.rng.choice(view.legal_moves if reverse else view.onward_moves)
