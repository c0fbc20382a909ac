"""Campaigns: the journal, and the one way in and out that every door uses."""

from brosok.campaign.campaign import Campaign
from brosok.campaign.replay import PlayedScene, PlayedStep, play_scene
from brosok.campaign.views import Reply

__all__ = ["Campaign", "PlayedScene", "PlayedStep", "Reply", "play_scene"]
