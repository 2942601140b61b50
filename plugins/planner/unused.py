"""The weights that decide nothing under a game's rules, so that a run can say so."""

from pacexp import PlannerWeights, View

_OF_DOUBT = ("usual_surprises", "doubt", "haste", "berth", "wary_")
_OF_A_SAMPLE = ("brush", "risk", "luck", *_OF_DOUBT)
_OF_A_LURE = ("reserve", "gather", "ambush", "approach", "wary_approach", "last_pill")
_OF_A_CLOCK = ("lure_ticks", "spare_", *_OF_A_LURE)
_REPLACED_IN_A_HURRY = ("pill", "pull", "lure_ticks", "spare_pills")


def unused_weights(view: View, weights: PlannerWeights, takes_routes: bool) -> list[str]:
    """Of those that are not at their defaults."""
    beginnings = [] if takes_routes else ["route_"]
    beginnings += _REPLACED_IN_A_HURRY if view.timeout_costs_life else ["hurry_"]
    if view.foresight:
        beginnings += _OF_A_SAMPLE
    if view.level_time_limit is None:
        beginnings += _OF_A_CLOCK
    if view.tick_cost:
        beginnings += ["clear"]
    usual = vars(PlannerWeights())
    changed = [name for name, value in vars(weights).items() if value != usual[name]]
    return [name for name in changed if name.startswith(tuple(beginnings))]
