# Teaching: one pill that is too far away for a small search.
name: far_food
