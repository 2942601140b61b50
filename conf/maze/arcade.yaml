# Our four arcade-size mazes in turn.
name: arcade
