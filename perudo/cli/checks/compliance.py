"""The approvals that a number needs before its texts arrive: a compliance profile, then carrier registration."""

from collections.abc import Iterator

from perudo.cli.checks.finding import Finding, fail, ok, warn
from perudo.cli.registration import Scheme, scheme_for
from perudo.settings import Settings
from perudo.twilio_gateway.account import Account, AccountError, Approval

FEW_CALLS = "A new account carries only 2 or 3 calls at once, until it has an approved business profile (error 10004)."
_MEANWHILE = "To play by call and browser meanwhile, set PERUDO_TEXTS=off."
_PROFILE_REMEDIES = {
    Approval.NOT_SENT: "Submit a Primary Compliance Profile, under Trust Hub in the Twilio Console.",
    Approval.REJECTED: (
        "Read the reason under Trust Hub in the Twilio Console, correct the profile and submit it again."
    ),
    Approval.PENDING: "Wait for Twilio to approve the compliance profile, and run this again.",
}
_REGISTRATION_REMEDIES = {
    Approval.NOT_SENT: "Apply for {scheme} in the Twilio Console, with the answers that perudo setup prints.",
    Approval.REJECTED: "Read why {scheme} was rejected in the Twilio Console, correct it and submit it again.",
    Approval.PENDING: "Wait for {scheme} to be approved. Then run perudo setup, and this again.",
}
_STATES = {
    Approval.NOT_SENT: "has not been submitted",
    Approval.REJECTED: "was rejected",
    Approval.PENDING: "is in review",
}


def check(settings: Settings) -> Iterator[Finding]:
    account = Account(settings)
    try:
        yield _profile(account, settings.texts)
        if settings.texts and (scheme := scheme_for(settings)):
            yield _registration(account, scheme)
    except AccountError:
        yield warn(
            "Twilio did not say whether the compliance profile and the number's registration are approved.",
            "Look under Trust Hub in the Twilio Console, or run this again later.",
        )


def _profile(account: Account, texts: bool) -> Finding:
    approval = account.compliance_profile()
    if approval is Approval.APPROVED:
        return ok(
            "The compliance profile is approved. Unless it is a business profile, Twilio may carry only 2 or 3 calls "
            "at once (error 10004)."
        )
    if account.status().subaccount:
        return warn(
            "This is a subaccount, which cannot see its parent's Primary Compliance Profile.",
            "Check that it is approved, under Trust Hub in the parent account.",
        )
    if not texts:
        return warn(
            f"The Primary Compliance Profile {_STATES[approval]}. People can call, but Twilio may refuse to ring them. "
            f"{FEW_CALLS}",
            _PROFILE_REMEDIES[approval],
        )
    return fail(
        f"The Primary Compliance Profile {_STATES[approval]}. Until it is approved, Twilio texts only numbers that you "
        "have verified, may refuse to ring players, and carries only 2 or 3 calls at once.",
        f"{_PROFILE_REMEDIES[approval]} {_MEANWHILE}",
    )


def _registration(account: Account, scheme: Scheme) -> Finding:
    number = account.number()
    approval = account.toll_free_verification(number) if scheme is Scheme.TOLL_FREE else account.campaign(number)
    if approval is Approval.APPROVED:
        return ok(f"The number's {scheme} is approved.")
    return fail(
        f"The number's {scheme} {_STATES[approval]}, so US carriers block its texts. Calls work meanwhile.",
        f"{_REGISTRATION_REMEDIES[approval].format(scheme=scheme)} {_MEANWHILE}",
    )
