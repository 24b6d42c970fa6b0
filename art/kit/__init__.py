"""The interface's drawing kit.

A screen describes each frame on a `Canvas`, in units of a 1280x720 stage, as a list of stamps. A stamp names a painter
and its arguments. The `Compositor` runs each painter once, at the window's real size, and redraws only what changed.
"""
