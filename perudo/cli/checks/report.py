"""Runs checks, and prints what they find."""

import textwrap
from collections.abc import Iterable

import click

from perudo.cli.checks.finding import Finding, Grade, fail

_COLOURS = {Grade.OK: "green", Grade.WARN: "yellow", Grade.FAIL: "red", Grade.SKIP: None}
_SUBJECT_WIDTH = 12
_MARGIN = " " * (len("FAIL  ") + _SUBJECT_WIDTH)
_WIDTH = 100


class Report:
    """Prints each finding as it is made, since a check that waits on the network can take seconds."""

    def __init__(self) -> None:
        self.findings: list[Finding] = []

    def graded(self, grade: Grade) -> list[Finding]:
        return [finding for finding in self.findings if finding.grade is grade]

    def run(self, subject: str, findings: Iterable[Finding]) -> list[Grade]:
        """Run one check, and return its grades.

        An exception counts as a failure. Only its type is shown, since its message might hold a secret.
        """
        start = len(self.findings)
        try:
            for finding in findings:
                self.add(subject, finding)
        except Exception as error:
            fact = f"This check could not finish ({type(error).__name__})."
            self.add(subject, fail(fact, "Mend any other failure, and run it again."))
        return [finding.grade for finding in self.findings[start:]]

    def skip(self, subject: str, reason: str) -> None:
        self.add(subject, Finding(Grade.SKIP, reason))

    def add(self, subject: str, finding: Finding) -> None:
        self.findings.append(finding)
        paragraphs = finding.fact.splitlines() + ([f"Mend: {finding.remedy}"] if finding.remedy else [])
        lines = [
            line
            for paragraph in paragraphs
            for line in textwrap.wrap(paragraph, _WIDTH - len(_MARGIN), break_long_words=False, break_on_hyphens=False)
        ]
        grade = click.style(f"{finding.grade.value:4}", fg=_COLOURS[finding.grade])
        click.echo(f"{grade}  {subject:{_SUBJECT_WIDTH}}" + f"\n{_MARGIN}".join(lines))
