"""The command `pacexp compare` says whether one run is better than another."""

from pacexp.base import messages
from pacexp.cli.parser import Parser
from pacexp.runs.recent import folder_given
from pacexp.stats.measures import NAMES, SCORE, Measure, measure_named

_DESCRIPTION = """\
Say whether B is better than A, from games that have been played.

  pacexp compare RUN_A RUN_B
  pacexp compare previous last
  pacexp compare SWEEP --by agent.propagation
  pacexp compare RUN_A RUN_B metric=win"""


def compare_command(arguments: list[str]) -> None:
    parser = Parser("compare", _DESCRIPTION)
    parser.add_argument("folders", nargs="*", help="two runs, or a sweep with --by")
    parser.add_argument("--by", metavar="KEY", help="a key that the sweep has swept")
    add_metric_option(parser)
    options = parser.parse_intermixed_args(arguments)
    folders, measure = split_off_metric(options.folders, options.metric)
    if len(folders) != (1 if options.by else 2):
        parser.error("give two runs, or one sweep and --by KEY")
    from pacexp.studies.compare import compare_by, compare_two  # `--help` does without it

    folders = [str(folder_given(folder)) for folder in folders]
    if options.by:
        return print(compare_by(folders[0], options.by, measure))
    comparison = compare_two(folders[0], folders[1], measure or SCORE)
    for warning in comparison.warnings:
        messages.warn(warning)
    print(comparison)


def add_metric_option(parser: Parser) -> None:
    parser.add_argument("--metric", help=f"{', '.join(NAMES)}; metric=NAME says the same")


def split_off_metric(words: list[str], option: str | None) -> tuple[list[str], Measure | None]:
    """Return the words without `metric=`, and the measure that it or `--metric` names."""
    keys = [word for word in words if word.startswith("metric=")]
    name = keys[-1].removeprefix("metric=") if keys else option
    measure = None if name is None else measure_named(name)
    return [word for word in words if word not in keys], measure
