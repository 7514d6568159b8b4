"""What earlier releases promised, as they recorded it themselves.

first/ was made by commit dcd52fa, and second/ by commit 63e5a66. At a new release, run
`python -m tests.released.record FOLDER`. Never rewrite the folder of an earlier one.
"""
