# Teaching: two pills at the same distance.
name: tie
