"""The facade that the command line, the web app and Python programs share."""
