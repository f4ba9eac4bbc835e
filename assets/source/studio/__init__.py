"""Turns the scores into stereo loops."""
