# arcade1 on console and classic, arcade on mspacman and mspacman2025, campus on berkeley.
name: null
