"""The same app in a browser tab. The page that it talks to is in assets/web."""
