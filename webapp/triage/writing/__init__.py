"""The texts that a case ends in: the referral, or the regulator's letter."""
