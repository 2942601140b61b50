from hypothesis import given
from hypothesis import strategies as st

from pacexp.base.jit import compiled
from pacexp.engines.console.draws_ahead import AHEAD, SLOT_WIDTH, first_accepted, state_after
from pacexp.engines.stream import draw, new_stream


@compiled
def on_vectors(state, first, slots):
    return first_accepted(state, first, slots)


@given(st.integers(0, 2**48 - 1), st.integers(0, AHEAD - 1), st.integers(0, 63))
def test_it_finds_what_drawing_one_by_one_finds(seed, first, slots):
    stream = new_stream(seed)
    state = stream.item()
    accepted = [slots >> (draw(stream, 31) // SLOT_WIDTH) & 1 for _ in range(AHEAD)]
    due = [*accepted, 1].index(1, first)
    assert on_vectors(state, first, slots) == first_accepted(state, first, slots) == due
    assert state_after(state, AHEAD) == stream.item()
