"""The observation and action spaces, which every kind of environment shares."""

from typing import Any

import numpy as np
from gymnasium import spaces

from duckman._native import Scenario


def observation_space(scenario: Scenario) -> "spaces.Space[Any]":
    return spaces.Box(0, 255, scenario.shape, np.uint8)


def action_space(scenario: Scenario) -> "spaces.Discrete[np.int64]":
    return spaces.Discrete(scenario.action_count)
