"""Perudo by phone. Every module here is internal: the public interface is listed in docs/reference.md."""
