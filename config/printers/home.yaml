# Your own printer or a copy shop: nothing is demanded. docs/printing.md explains the keys.
format: 1
name: home
