# These need the built site and a browser, so they run only when named: `nox -s browser`.
collect_ignore = ["chromium"]
