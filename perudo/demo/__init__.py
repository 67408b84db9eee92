"""The real app on the simulator, with phones in a browser. Start at `running`."""
