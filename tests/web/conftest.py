# These need the built site and a browser, so they run only when named: `nox -s browser`, and
# `nox -s other_browsers`.
collect_ignore = ["chromium", "others"]
