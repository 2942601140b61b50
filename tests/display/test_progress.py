"""Off a terminal. The bars are in tests/processes/test_terminal.py."""

from pacexp.display.terminal import progress


def test_a_log_gets_a_line_a_minute_with_the_time_left(capsys, monkeypatch):
    seconds = iter([0, 30, 90, 120, 600])
    with monkeypatch.context() as patch:
        patch.setattr(progress.time, "monotonic", lambda: next(seconds))
        with progress.progress_bar(10, "sweep", "job") as advance:
            for count in (1, 1, 1, 7):
                advance(count)
    assert capsys.readouterr().err == "sweep: 2 of 10, about 6 min left\n"
