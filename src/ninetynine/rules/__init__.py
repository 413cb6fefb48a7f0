"""Rules as data: the model, the presets, and rule files."""

from ninetynine.rules.errors import RulesError
from ninetynine.rules.loading import load_rules, preset_names
from ninetynine.rules.model import Rules
from ninetynine.rules.writer import rules_to_toml

__all__ = ["Rules", "RulesError", "load_rules", "preset_names", "rules_to_toml"]
