"""What programs and stored files may count on from each release, which has a folder here.

`python -m tests.released.record CHECKOUT NAME` adds a release's folder by running its checkout. A folder is
never made anew from later code. `observing` serves both the recording and the tests.
"""
