"""x"""


def add_pictures(*a):
    pass
