# Teaching: one pill beyond a small search's horizon.
name: far_food
