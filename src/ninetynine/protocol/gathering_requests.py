"""Every request about a class or a party. A host imports these only when it first needs one."""

from typing import TypeAlias

from ninetynine.protocol import classes, gatherings, parties
from ninetynine.protocol.requests import Request


class DescribeGathering(
    Request[classes.ClassSummary | parties.PartySummary], tag="describe_gathering"
):
    code: str
    token: str = ""


GatheringRequest: TypeAlias = (
    gatherings.NewGathering | gatherings.JoinGathering | gatherings.FindTable
    | gatherings.LeaveGathering | gatherings.GetSpreadsheet | DescribeGathering
    | classes.Teach | classes.GetReport | classes.GetSittings | classes.ReadRegister
    | classes.GetHomework | classes.SealResult | classes.HandIn | classes.TakeResults
    | classes.ExportClass | classes.ImportClass | parties.RunParty
)  # fmt: skip
