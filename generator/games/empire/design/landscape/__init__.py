"""From a recipe to a grid. FROZEN: printed codes name boards by what this package draws.

It uses whole numbers and its own random numbers only, and never the order of a set. To draw other
landscapes, add a package beside this one and give its codes a new version.
"""
