//! Space Invaders on an LED panel, as in 1978, and as a campaign.
