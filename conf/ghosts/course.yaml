# The course's own ghosts; the only team on console and classic.
team: course
