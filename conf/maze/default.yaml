# arcade1 on console and classic, arcade on mspacman.
name: null
