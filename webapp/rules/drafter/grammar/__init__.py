"""From pieces to claims: phrases make parts, parts make chains, and chains make clauses."""
