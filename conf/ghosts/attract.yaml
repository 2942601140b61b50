# Go towards her nine times in ten.
team: attract
