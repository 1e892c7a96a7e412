"""From the text of a criterion to the pieces that ask something of the patient."""
